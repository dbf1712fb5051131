import type { Sheet } from "../../../../kit/wire/circle.gen";
import { type Evening, totalsOf } from "./evenings";

/** An evening as one match of a circle's ledger. */
export function forLedger(evening: Evening): Sheet {
  const { began, names, rows } = evening;
  const players = totalsOf(evening).map((points, seat) => {
    const gains = rows.map(({ payments }) => payments[seat] ?? 0);
    const best = Math.max(0, ...gains);
    return { name: names[seat], points, best, best_deal: best && gains.indexOf(best) + 1 };
  });
  return { sheet: String(began), game: "yixing", at: new Date(began).toISOString(), players };
}
