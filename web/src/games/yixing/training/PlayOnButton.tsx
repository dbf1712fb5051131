import type { MomentProps } from "../../../kit/game";
import { Button } from "../../../kit/ui/Button";
import { t } from "../coach/review-texts";
import type { Practice } from "../wire.gen";
import { playingOn, seatToStudy } from "./from-replay";
import { practiceLink } from "./links";

/** What is read here of a record's events. */
interface Stored {
  deal?: Pick<Practice, "wall" | "dealer" | "streak">;
  outcome?: unknown;
}

/** Takes a seat at a replay's moment, unless the hand has ended there. */
export function PlayOnButton(props: MomentProps) {
  const { record, step, names } = props;
  const steps = record.deals[0]?.steps.slice(0, step) ?? [];
  const events = steps.flatMap((each) => each.events ?? []) as Stored[];
  const { wall, dealer, streak } = events[0]?.deal ?? {};
  if (!wall || events.some(({ outcome }) => outcome)) return null;
  const own = seatToStudy(props);
  function begin() {
    const moves = steps.flatMap(({ seat = 0, action }) => (action ? { seat, action } : []));
    const bots = record.players.map(({ bot = "" }) => bot);
    const practice = { options: record.options, wall, dealer, streak, seat: own, bots, moves };
    playingOn.value = { practice, from: moves.length, names, back: location.hash };
    location.assign(practiceLink({ set: "hand" }));
  }
  return (
    <Button icon="play" onClick={begin}>
      {t("play_on", { name: names[own] ?? "" })}
    </Button>
  );
}
