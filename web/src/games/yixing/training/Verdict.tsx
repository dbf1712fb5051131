import type { ComponentChildren } from "preact";
import { Button } from "../../../kit/ui/Button";
import { Sheet } from "../../../kit/ui/Sheet";
import { Explanation } from "../coach/Explanation";
import { Move } from "../coach/Move";
import { WantedTiles } from "../coach/Prospect";
import { ItemisedScore } from "../table/pieces/ItemisedScore";
import { LooseTiles } from "../table/pieces/Tiles";
import type { Puzzle } from "../wire.gen";
import { AskedHand, subjectOf } from "./Counting";
import { isRight } from "./deck";
import { t } from "./texts";

interface Answered {
  puzzle: Puzzle;
  given: string[];
}

/** A wrong move is set beside the best. After a right one, the most tempting wrong one is. */
function OfMove({ puzzle: { critiques = [], best, theme }, given: [action] }: Answered) {
  const own = critiques.find(({ chosen }) => chosen.action === action);
  const [tempting] = critiques
    .filter(({ mistake }) => mistake)
    .sort((a, b) => Number(b.theme === theme) - Number(a.theme === theme) || a.cost - b.cost);
  const shown = action && best.includes(action) ? tempting : own;
  return (
    <>
      {(best.length > 1 || shown !== own) && (
        <p class="yg-answers">
          {t(best.length > 1 ? "all_right" : "the_answer")}
          {best.map((each) => (
            <Move key={each} action={each} />
          ))}
        </p>
      )}
      {shown && (
        <div class="yx-decision">
          {shown !== own && <h3>{t("why_not")}</h3>}
          <Explanation critique={shown} label={t(shown === own ? "yours" : "tempting")} />
        </div>
      )}
    </>
  );
}

function OfWaits({ puzzle: { waits = [], best }, given }: Answered) {
  const tiles = (label: string, answers: string[]) =>
    answers.length > 0 && (
      <p class="yg-answers">
        {label} <LooseTiles tiles={answers.map(subjectOf)} />
      </p>
    );
  return (
    <>
      <WantedTiles prospect={{ waits, improving: [] }} />
      {tiles(
        t("missed"),
        best.filter((each) => !given.includes(each)),
      )}
      {tiles(
        t("no_wait"),
        given.filter((each) => !best.includes(each)),
      )}
    </>
  );
}

/** Whether an answer was right, and why. */
export function Verdict({
  onward,
  onClose,
  ...answered
}: Answered & { onward: ComponentChildren; onClose(): void }) {
  const { puzzle, given } = answered;
  const right = isRight(puzzle, given);
  const footer = (
    <>
      <Button onClick={onClose}>{t("look_again")}</Button>
      {onward}
    </>
  );
  return (
    <Sheet
      class={right ? "yg-right" : "yg-wrong"}
      title={t(right ? "is_right" : "is_wrong")}
      onClose={onClose}
      footer={footer}
    >
      <div class="yx-advice yg-verdict">
        <AskedHand puzzle={puzzle} />
        {puzzle.critiques && <OfMove {...answered} />}
        {puzzle.waits && <OfWaits {...answered} />}
        {puzzle.bill && !right && <p>{t("you_said", { said: subjectOf(given[0] ?? "") })}</p>}
        {puzzle.bill && <ItemisedScore bill={puzzle.bill} names={[]} payments={[]} />}
      </div>
    </Sheet>
  );
}
