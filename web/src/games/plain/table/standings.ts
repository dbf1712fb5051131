import { listOf } from "../../../kit/i18n/list";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { t } from "../texts";

export const showScore = (score: number) =>
  score.toLocaleString("en", { maximumFractionDigits: 2 }).replace("-", "−");

/** The seats from the highest score down. Equal scores share a place. */
export const standingsOf = (scores: number[]) =>
  scores
    .map((score, seat) => ({ seat, score, place: 1 + scores.filter((other) => other > score).length }))
    .sort((a, b) => a.place - b.place);

/** Whether the deal or the match has ended. A deal's seed is shown once it has. */
export const hasEnded = ({ status, deal }: Snapshot) => status === "over" || Boolean(deal?.seed);

/** How a deal or a match that has ended came out, for the viewer in seat `me`. */
export function outcomeOf(table: Snapshot, names: string[], me: number | null) {
  if (table.abandoned) return t("abandoned");
  if (table.status !== "over") return t("dealOver", { number: table.deal?.number ?? 1 });
  if (names.length === 1) return t("over");
  const winners = standingsOf(table.scores).flatMap(({ seat, place }) => (place === 1 ? [seat] : []));
  if (winners.length === names.length) return t("draw");
  if (winners.length === 1 && winners[0] === me) return t("youWin");
  return t("wins", { count: winners.length, names: listOf(winners.map((seat) => names[seat] ?? "")) });
}
