import type { Tallies } from "../../../kit/game";
import type { Board, ShownWin } from "../wire.gen";
import type { Tally } from "./tally";

/** What a hand's result and its stored outcome have in common. */
interface End {
  win?: Pick<ShownWin, "seat" | "by" | "from"> | null;
}

function tally(end: End | null | undefined, seat: number): Tally | undefined {
  if (!end) return undefined;
  const { win } = end;
  if (win?.seat === seat) return win.by === "self" ? "self_drawn" : "won";
  return win?.from === seat && win.by !== "self" ? "dealt_in" : "other";
}

export const tallies: Tallies = {
  ofView: (view, seat) => tally((view as Board).result, seat),
  ofDeal({ steps }, seat) {
    const events = steps.flatMap((step) => step.events ?? []) as { outcome?: End }[];
    return tally(events.find(({ outcome }) => outcome)?.outcome, seat);
  },
  load: () => import("./Rates"),
};
