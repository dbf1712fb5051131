import { transport } from "../../../../kit/transport";
import type { Settlement } from "../../wire.gen";
import { claimOf } from "./entry";
import { dealOf, type Evening, type Row } from "./evenings";

/** What a hand is settled from. Without rules of its own, it takes the evening's. */
export type Played = Pick<Row, "entry" | "options">;

/** The question that settles the hand after an evening's rows, once the entry names everybody. */
export function questionOf(evening: Evening, { entry, options = evening.options }: Played) {
  const claim = claimOf(entry);
  return claim && { ...claim, ...dealOf(evening), options };
}

/** The evening as it stood before a hand. */
export const before = (evening: Evening, at: number): Evening => ({
  ...evening,
  rows: evening.rows.slice(0, at),
});

/** The row after an evening's, or nothing for a claim that does not win. */
export async function settle(evening: Evening, hand: Played): Promise<Row | undefined> {
  const settled = await transport.tool<Settlement>("yixing", "settle", { ...questionOf(evening, hand) });
  const { calculation, payments, dealer, streak } = settled;
  if (payments.length === 0) return undefined;
  const { flowers = 0, multipliers = [], cap } = calculation?.bill ?? {};
  const { entry, options } = hand;
  return {
    ...dealOf(evening),
    entry,
    options,
    flowers,
    multipliers,
    cap,
    payments,
    next: { dealer, streak },
  };
}

/** An evening, or else the place of a hand that would no longer win. */
export type Resettled = Evening | number;

const isSettledAfter = (evening: Evening, hand: Played | Row): hand is Row =>
  "next" in hand && hand.dealer === dealOf(evening).dealer && hand.streak === dealOf(evening).streak;

/** Adds these hands to an evening. A row whose dealer and streak have not moved stays exactly as it was. */
export async function withHands(evening: Evening, hands: (Played | Row)[]): Promise<Resettled> {
  const next: Evening = { ...evening, rows: [...evening.rows] };
  for (const hand of hands) {
    const row = isSettledAfter(next, hand) ? hand : await settle(next, hand);
    if (!row) return next.rows.length;
    next.rows.push(row);
  }
  return next;
}

/** Applies a change of setup. Each hand keeps its rules, but another first dealer moves every wind and streak. */
export function amend(old: Evening, { names, firstDealer, options }: Evening): Promise<Resettled> {
  const sameRules = JSON.stringify(old.options) === JSON.stringify(options);
  const pin = (row: Row) => (sameRules ? row : { ...row, options: row.options ?? old.options });
  const takenOut = old.takenOut?.map((taken) => ({ ...taken, row: pin(taken.row) }));
  return withHands({ ...old, names, firstDealer, options, takenOut, rows: [] }, old.rows.map(pin));
}
