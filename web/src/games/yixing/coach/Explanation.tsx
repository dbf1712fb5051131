import type { ComponentChildren } from "preact";
import { t as table } from "../table/texts";
import { type Choice, type Critique, FAR_SAFER } from "../wire.gen";
import { Move, percent, points } from "./Move";
import { distance, WantedTiles } from "./Prospect";
import { t } from "./review-texts";
import "./review.css";

interface ExplanationProps {
  critique: Critique;
  /** What to call the move that is judged. */
  label: string;
}

function because({ reason, chosen, best, pattern, mistake, cost, doubt }: Critique): string {
  if (!reason || !mistake) return t(cost > doubt ? "why_search" : "why_unclear");
  const figures = {
    own: chosen.prospect.unseen,
    best: best.prospect.unseen,
    ownRisk: percent(chosen.danger),
    bestRisk: percent(best.danger),
    pattern: pattern ? table(`item_${pattern.item}`) : "",
  };
  const risky = reason !== "safer" && chosen.danger - best.danger >= FAR_SAFER;
  return t(`why_${reason}`, figures) + (risky ? ` ${t("why_safer", figures)}` : "");
}

/** The two moves side by side, in figures that can be counted on the table. */
function Comparison({ critique: { chosen, best, pattern, mistake, reason }, label }: ExplanationProps) {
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
          <th scope="col">{label}</th>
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
        {chosen.prospect.shanten === best.prospect.shanten &&
          ofHand(t("unseen"), ({ prospect }) => prospect.unseen)}
        {chosen.prospect.concealed !== best.prospect.concealed &&
          ofHand(table("item_concealed"), ({ prospect }) => t(prospect.concealed ? "kept" : "ruled_out"))}
        {both.some(({ danger }) => danger > 0) && ofHand(t("risk"), ({ danger }) => percent(danger))}
        {reason === "safer" && row(t("discarded"), ({ discarded }) => discarded ?? "–")}
        {row(t("expected"), ({ value }) => points(value))}
      </tbody>
    </table>
  );
}

/** A move beside a better one, with the reason. It goes in a `.yx-decision`. */
export function Explanation(props: ExplanationProps) {
  const { mistake, chosen, best } = props.critique;
  const wanted = (move: string, { action, prospect }: Choice) =>
    mistake &&
    action !== "win" && (
      <div class="yx-leaves">
        <small>{t("needs", { move })}</small>
        <WantedTiles prospect={prospect} />
      </div>
    );
  return (
    <>
      <p>{because(props.critique)}</p>
      <Comparison {...props} />
      {wanted(props.label, chosen)}
      {wanted(t("better"), best)}
    </>
  );
}
