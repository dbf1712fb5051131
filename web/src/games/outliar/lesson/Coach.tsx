import { useAnnounced } from "../../../kit/ui/useAnnounced";
import { Card } from "../pieces/Card";
import type { Cue } from "./cues";
import { cast, t } from "./texts";

/** The card that each cue speaks of. */
const CARDS: Partial<Record<Cue, string>> = { choose: "c2", target: "c2", give: "c0", got: "c2", cast: "c2" };

/** Says what to do next, and never why the others do what they do. */
export function Coach({ cue }: { cue: Cue }) {
  const says = t(cue, cast());
  const order = t.find(`${cue}.do`, cast());
  const card = CARDS[cue];
  useAnnounced(order && `${says} ${order}`);
  return (
    <aside class="ol-tip ol-coach" aria-label={t("lesson")} data-keep-clear>
      {card && <Card card={card} />}
      <p key={cue}>
        {says} {order && <b>{order}</b>}
      </p>
    </aside>
  );
}
