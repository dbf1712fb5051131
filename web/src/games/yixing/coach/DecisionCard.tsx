import type { ComponentChildren } from "preact";
import { Icon } from "../../../kit/ui/Icon";
import { TileRun } from "../table/pieces/Tiles";
import { t as table } from "../table/texts";
import type { Choice, Critique } from "../wire.gen";
import { Move, percent, points } from "./Move";
import { distance, WantedTiles } from "./Prospect";
import { t } from "./review-texts";
import type { Judged } from "./useReview";

function because({ reason, chosen, best, pattern, mistake }: Critique): string {
  if (!reason || !mistake) return t("why_unclear");
  return t(`why_${reason}`, {
    own: chosen.prospect.unseen,
    best: best.prospect.unseen,
    ownRisk: percent(chosen.danger),
    bestRisk: percent(best.danger),
    pattern: pattern ? table(`item_${pattern.item}`) : "",
  });
}

/** The two moves side by side, in figures that can be counted on the table. */
function Comparison({ chosen, best, pattern, mistake }: Critique) {
  const both = [chosen, best];
  const row = (label: string, cell: (choice: Choice) => ComponentChildren) => (
    <tr>
      <th scope="row">{label}</th>
      <td>{cell(chosen)}</td>
      <td>{cell(best)}</td>
    </tr>
  );
  const ofHand = (label: string, cell: (choice: Choice) => ComponentChildren) =>
    row(label, (choice) => (choice.action === "win" ? "–" : cell(choice)));
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col">{t("played")}</th>
          <th scope="col">{t(mistake ? "better" : "coach")}</th>
        </tr>
      </thead>
      <tbody>
        {row(t("move"), (choice) => (
          <Move {...choice} />
        ))}
        {ofHand(t("hand"), ({ prospect }) => distance(prospect.shanten))}
        {pattern &&
          ofHand(table(`item_${pattern.item}`), (choice) => {
            const shanten = choice === best ? pattern.best : pattern.chosen;
            return shanten === undefined ? t("ruled_out") : distance(shanten);
          })}
        {ofHand(t("unseen"), ({ prospect }) => prospect.unseen)}
        {chosen.prospect.concealed !== best.prospect.concealed &&
          ofHand(table("item_concealed"), ({ prospect }) => t(prospect.concealed ? "kept" : "ruled_out"))}
        {both.some(({ danger }) => danger > 0) && ofHand(t("risk"), ({ danger }) => percent(danger))}
        {row(t("expected"), ({ value }) => points(value))}
      </tbody>
    </table>
  );
}

/** One decision. A tap anywhere on it shows that moment. */
export function DecisionCard({ decision: { judgement, by }, onShow }: { decision: Judged; onShow(): void }) {
  const { hand, offered, tiles_left, cost, mistake, chosen, best } = judgement;
  const wanted = (label: string, { action, prospect }: Choice) =>
    mistake &&
    action !== "win" && (
      <div class="yx-leaves">
        <small>{label}</small>
        <WantedTiles prospect={prospect} />
      </div>
    );
  return (
    <li class="yx-decision" data-mistake={mistake}>
      <header>
        <button type="button" onClick={onShow}>
          {t("show", { left: tiles_left })}
          <Icon name="forward" />
        </button>
        <b>{t("cost", { cost: points(-cost) })}</b>
      </header>
      <TileRun tiles={hand} class="yx-then" />
      {offered && (
        <p class="yx-move">
          {t("offered")} <TileRun tiles={[offered]} />
        </p>
      )}
      <p>
        {because(judgement)} {by && t(by)}
      </p>
      <Comparison {...judgement} />
      {wanted(t("played_needs"), chosen)}
      {wanted(t("better_needs"), best)}
    </li>
  );
}
