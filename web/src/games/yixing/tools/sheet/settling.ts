import { transport } from "../../../../transport";
import type { Settlement } from "../../wire.gen";
import { claimOf, type Entry } from "./entry";
import { dealOf, type Evening, type Row } from "./evenings";

/** The question that settles the evening's next hand, once the entry names everybody. */
export function questionOf(evening: Evening, entry: Entry, options = evening.options) {
  const claim = claimOf(entry);
  return claim && { ...claim, ...dealOf(evening), options };
}

/** The evening's next row. */
export function rowOf(
  evening: Evening,
  entry: Entry,
  { calculation, payments, dealer, streak }: Settlement,
): Row {
  const flowers = calculation?.bill?.flowers ?? 0;
  return { ...dealOf(evening), entry, flowers, payments, next: { dealer, streak } };
}

/**
 * Applies a change of setup. Each hand keeps its rules, but another first dealer moves every wind and streak,
 * so all are settled again. The answer is the evening, or the number of a hand that would no longer win.
 */
export async function amend(before: Evening, after: Evening): Promise<Evening | number> {
  const sameRules = JSON.stringify(before.options) === JSON.stringify(after.options);
  const rows = sameRules ? before.rows : before.rows.map((row) => ({ options: before.options, ...row }));
  if (before.firstDealer === after.firstDealer) return { ...after, rows };
  const amended: Evening = { ...after, rows: [] };
  for (const { entry, options } of rows) {
    const settled = await transport.tool<Settlement>("yixing", "settle", {
      ...questionOf(amended, entry, options),
    });
    if (settled.payments.length === 0) return amended.rows.length + 1;
    amended.rows.push({ ...rowOf(amended, entry, settled), options });
  }
  return amended;
}
