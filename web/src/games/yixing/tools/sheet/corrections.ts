import { toast } from "../../../../kit/ui/notices";
import { t } from "../texts";
import type { Entry } from "./entry";
import { type Evening, evenings, keep, type Row, sameHands, type TakenOut } from "./evenings";
import { before, type Played, type Resettled, withHands } from "./settling";

/**
 * Stores what a change has made of an evening, and says whether it could. `refusal` explains a hand
 * that would no longer win. Another tab's change meanwhile is never overwritten.
 */
export function store(old: Evening, changed: Resettled, refusal: (at: number) => string): boolean {
  if (typeof changed === "number") toast(refusal(changed));
  else if (!evenings().some((now) => sameHands(now, old))) toast(t("changed_meanwhile"));
  else {
    keep(changed);
    return true;
  }
  return false;
}

/** Puts hands in the place of so many rows, and lets the later ones follow. */
async function splice(
  evening: Evening,
  at: number,
  count: number,
  added: (Played | Row)[],
  takenOut?: TakenOut[],
) {
  const { rows } = evening;
  const changed = await withHands({ ...before(evening, at), takenOut }, [
    ...added,
    ...rows.slice(at + count),
  ]);
  // A hand is named by the number that it has on the sheet now.
  const numberOf = (place: number) => 1 + (place < at + added.length ? place : place + count - added.length);
  return store(evening, changed, (place) =>
    t(place < at + added.length ? "own_refused" : "later_refused", { hand: numberOf(place) }),
  );
}

/** The row that a hand would become if it alone were put back. */
const rowFor = ({ takenOut = [] }: Evening, { at }: TakenOut) =>
  at - takenOut.filter((other) => other.at < at).length;

const without = ({ takenOut }: Evening, gone?: TakenOut) => takenOut?.filter((each) => each !== gone);

/** Records the next hand, or corrects an earlier one. */
export function enter(evening: Evening, at: number, entry: Entry) {
  const { rows, takenOut } = evening;
  if (rows[at]) return splice(evening, at, 1, [{ entry, options: rows[at].options }], takenOut);
  const replaced = takenOut?.find((each) => each.inForm && rowFor(evening, each) === at);
  const others = without(evening, replaced)?.map((each) => ({ ...each, inForm: false }));
  return splice(evening, at, 0, [{ entry }], others);
}

export async function takeOut(evening: Evening, index: number, inForm = false) {
  const { rows, takenOut = [] } = evening;
  const row = rows[index];
  if (!row) return false;
  const at = takenOut
    .map((each) => each.at)
    .sort((a, b) => a - b)
    .reduce((place, taken) => place + Number(taken <= place), index);
  const others = takenOut.map((each) => ({ ...each, inForm: each.inForm && !inForm }));
  const done = await splice(evening, index, 1, [], [{ at, row, inForm }, ...others]);
  if (done) toast(t("undone", { hand: index + 1 }));
  return done;
}

export const putBack = (evening: Evening, taken: TakenOut) =>
  splice(evening, rowFor(evening, taken), 0, [taken.row], without(evening, taken));

export function discard(evening: Evening, taken: TakenOut) {
  const takenOut = without(evening, taken)?.map((each) => ({
    ...each,
    at: each.at - Number(each.at > taken.at),
  }));
  keep({ ...evening, takenOut });
}
