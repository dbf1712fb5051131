import type { Snapshot } from "../../../kit/wire/table.gen";
import type { Board } from "../wire.gen";

/** The lesson's prompts, in order. */
const ASKED = ["choose", "target", "give", "give_again", "decide", "cast"] as const;

export type Cue = (typeof ASKED)[number] | "shown" | "got" | "gone" | "counting";

/** What the coach has to say now: of the open prompt, or of what is being played out. */
export function cueOf({ prompt, view }: Snapshot): Cue {
  const { round, stage, hand } = view as Board;
  if (prompt) return ASKED[prompt.id - 1] ?? "cast";
  if (stage === "tallied") return "counting";
  if (round > 1 || !hand.includes("c2")) return "shown";
  return hand.includes("c0") ? "got" : "gone";
}
