import { collection, union } from "../../../../kit/device/collection";
import { askToPersist } from "../../../../kit/device/persistence";
import {
  isListOf,
  isRecord,
  isString,
  setAside,
  storageKey,
  stored,
  unreadable,
} from "../../../../kit/device/storage";
import type { Values } from "../../../../kit/options/values";
import type { MultiplierLine } from "../../wire.gen";
import { BLANK, type Entry, isEntry, isSeat, SEATS } from "./entry";

interface Deal {
  dealer: number;
  streak: number;
}

/** A hand as it was settled. A later change of rules leaves it alone. */
export interface Row extends Deal {
  entry: Entry;
  /** The rules that settled it, once the evening has gone on to others. */
  options?: Values;
  flowers: number;
  /** Absent from a sheet of the first release, until `useMultipliers` has filled them in. */
  multipliers?: MultiplierLine[];
  /** The most that one player paid, where the house's limit cut a payment short. */
  cap?: number;
  payments: number[];
  next: Deal;
}

/** A hand that was undone or deleted. */
export interface TakenOut {
  /** Its place if every hand were put back. The rows fill the other places, in order. */
  at: number;
  row: Row;
  /** Undo has put it into the form, so the next hand that is recorded replaces it. */
  inForm?: boolean;
}

export interface Evening {
  /** In milliseconds. It also tells evenings apart. */
  began: number;
  names: string[];
  firstDealer: number;
  options: Values;
  rows: Row[];
  /** The latest first. */
  takenOut?: TakenOut[];
}

/** The open evening comes first. */
interface Book {
  version: 1;
  evenings: Evening[];
}

const isFour = (value: unknown, accepts: (item: unknown) => boolean) =>
  isListOf(value, accepts) && value.length === SEATS.length;

const isDeal = (value: unknown) => isRecord(value) && isSeat(value.dealer) && Number.isInteger(value.streak);

const isRow = (value: unknown) =>
  isRecord(value) &&
  isDeal(value) &&
  isDeal(value.next) &&
  isEntry(value.entry) &&
  isRecord(value.options ?? {}) &&
  Number.isInteger(value.flowers) &&
  isListOf(value.multipliers ?? [], isRecord) &&
  isFour(value.payments, Number.isInteger);

const isTakenOut = (value: unknown) => isRecord(value) && Number.isInteger(value.at) && isRow(value.row);

export const isEvening = (value: unknown): value is Evening =>
  isRecord(value) &&
  typeof value.began === "number" &&
  !Number.isNaN(new Date(value.began).getTime()) &&
  isFour(value.names, isString) &&
  isSeat(value.firstDealer) &&
  isRecord(value.options) &&
  isListOf(value.rows, isRow) &&
  isListOf(value.takenOut ?? [], isTakenOut);

const isBook = (value: unknown): value is Book =>
  isRecord(value) && value.version === 1 && isListOf(value.evenings, isEvening);

const NAME = "yixing.sheet";
const KEY = storageKey(NAME, 1);
const book = stored<Book>(NAME, { version: 1, evenings: [] }, isBook);

const gist = (rows: Row[]) =>
  JSON.stringify(rows.map(({ entry, flowers, payments }) => [entry, flowers, payments]));

/** Whether two copies of an evening have the same hands. */
export const sameHands = (a: Evening, b: Evening) => a.began === b.began && gist(a.rows) === gist(b.rows);

/** Whether a copy has all of an evening's hands as they stand, and more. */
const goesOn = (copy: Evening, { rows }: Evening) =>
  copy.rows.length > rows.length && gist(copy.rows.slice(0, rows.length)) === gist(rows);

export const sheets = collection(KEY, isBook, (ours, theirs) => ({
  ...ours,
  evenings: union(ours.evenings, theirs.evenings, ({ began }) => began, goesOn),
}));

/** The hand that is being entered, which outlasts a failed request and a reload. */
export const unsent = stored<Entry>("yixing.sheet-entry", BLANK, isEntry);

export const evenings = () => book.value.evenings;

export const unreadableBook = () => unreadable(KEY, isBook);
export const setBookAside = () => setAside(KEY, isBook);

function save(list: Evening[]) {
  askToPersist();
  book.value = { version: 1, evenings: list };
}

const besides = (evening: Evening) => evenings().filter(({ began }) => began !== evening.began);

/** Stores an evening, new or changed, as the open one. */
export const keep = (evening: Evening) => save([evening, ...besides(evening)]);
export const forget = (evening: Evening) => save(besides(evening));

export const dealOf = ({ rows, firstDealer }: Evening): Deal =>
  rows[rows.length - 1]?.next ?? { dealer: firstDealer, streak: 0 };

/** A seat's total before the first hand, and after each. */
export function runningTotals({ rows }: Evening, seat: number): number[] {
  let total = 0;
  return [0, ...rows.map(({ payments }) => (total += payments[seat] ?? 0))];
}

export const totalsOf = (evening: Evening) => SEATS.map((seat) => runningTotals(evening, seat).pop() ?? 0);
