import { useAnnounced } from "../../../kit/ui/useAnnounced";
import { ActionIcon } from "../pieces/ActionIcon";
import type { Board } from "../wire.gen";
import { cast, t } from "./texts";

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
    <aside class="ol-tip ol-closing" aria-label={t("lesson")}>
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
