import { useAnnounced } from "../../../kit/ui/useAnnounced";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { ActionIcon } from "../pieces/ActionIcon";
import { Card } from "../pieces/Card";
import type { Board } from "../wire.gen";
import { t } from "./texts";

/** The lesson's prompts, in order. */
const ASKED = ["choose", "target", "give", "give_again", "decide", "cast"] as const;

type Cue = (typeof ASKED)[number] | "shown" | "got" | "counting";

/** What the coach has to say now: of the open prompt, or of what is being played out. */
export function cueOf({ prompt, view }: Snapshot): Cue {
  const { round, stage, hand, suspect } = view as Board;
  if (prompt) return ASKED[prompt.id - 1] ?? "cast";
  if (stage === "tallied") return "counting";
  return round === 1 && hand.includes(`c${suspect}`) ? "got" : "shown";
}

/** The card that each cue speaks of. */
const CARDS: Partial<Record<Cue, string>> = { choose: "c2", target: "c2", give: "c0", got: "c2", cast: "c2" };

const cast = () => ({ trader: t("trader"), suspect: t("suspect"), peeker: t("peeker") });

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

const CLUES = ["peek", "trade", "vote"] as const;

/** What the clues were, and what the learner did or could have done about them. */
export function Closing({ board }: { board: Board }) {
  const ending = board.outcome?.ending === "detonated" ? "won" : "lost";
  const title = t(ending);
  const twist = t("twist", cast());
  const clues = CLUES.map((verb) => ({ verb, words: t(`clue.${verb}`, cast()) }));
  const moral = t(`${ending}.moral`);
  useAnnounced([title, twist, ...clues.map(({ words }) => words), moral].join(" "));
  return (
    <aside class="ol-tip ol-closing" aria-label={t("lesson")} data-ending={ending}>
      <h2>{title}</h2>
      <p>{twist}</p>
      <ul>
        {clues.map(({ verb, words }) => (
          <li key={verb}>
            <ActionIcon verb={verb} />
            {words}
          </li>
        ))}
      </ul>
      <p class="ol-moral">
        <ActionIcon verb="detonate" />
        <b>{moral}</b>
      </p>
    </aside>
  );
}
