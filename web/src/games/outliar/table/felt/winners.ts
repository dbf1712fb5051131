import type { Snapshot } from "../../../../kit/wire/table.gen";

/** The seats that have won the match, unless all are level. */
export function winnersOf({ status, abandoned, scores }: Snapshot) {
  const best = Math.max(...scores);
  const winners = scores.flatMap((score, seat) => (score === best ? [seat] : []));
  return status === "over" && !abandoned && winners.length < scores.length ? winners : [];
}
