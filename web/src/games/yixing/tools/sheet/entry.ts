import { isBoolean, isListOf, isOneOf, isRecord, isString } from "../../../../kit/device/storage";
import {
  caseOf,
  type Draft,
  EMPTY,
  flagsOf,
  SET_KINDS,
  SPECIALS,
  type Special,
  WAYS,
  type Way,
} from "../hand/draft";

export const SEATS = [0, 1, 2, 3];
export const METHODS = ["count", "tiles"] as const;

/** A hand as the players report it. */
export interface Entry {
  /** A seat, or "drawn". It is null, as `from` is, until somebody says. */
  winner: number | "drawn" | null;
  by: Way;
  from: number | null;
  specials: Special[];
  method: (typeof METHODS)[number];
  counted: number;
  lone: boolean;
  draft: Draft;
}

export const BLANK: Entry = {
  winner: null,
  by: "self",
  from: null,
  specials: [],
  method: "count",
  counted: 3,
  lone: false,
  draft: EMPTY,
};

/** The entry's part of a question to `settle`, once it names everybody. */
export function claimOf({
  winner,
  by,
  from,
  specials,
  method,
  counted,
  lone,
  draft,
}: Entry): object | undefined {
  if (winner === "drawn") return {};
  if (winner === null || (by !== "self" && from === null)) return undefined;
  const seats = { winner, from: by === "self" ? null : from };
  const win = { by, ...flagsOf(specials) };
  return method === "count"
    ? { ...seats, win, counted, lone_tile: lone }
    : { ...seats, win: { ...win, ...caseOf(draft) } };
}

export const isSeat = isOneOf(SEATS);
const isDraft = (value: unknown) =>
  isRecord(value) &&
  isString(value.hand) &&
  isString(value.win) &&
  Number.isInteger(value.flowers) &&
  isListOf(value.typed ?? [], isString) &&
  isListOf(value.melds, (meld) => isRecord(meld) && isOneOf(SET_KINDS)(meld.kind) && isString(meld.tiles));

export const isEntry = (value: unknown): value is Entry =>
  isRecord(value) &&
  isOneOf([...SEATS, "drawn", null])(value.winner) &&
  isOneOf([...SEATS, null])(value.from) &&
  isOneOf(WAYS)(value.by) &&
  isListOf(value.specials, isOneOf(SPECIALS)) &&
  isOneOf(METHODS)(value.method) &&
  Number.isInteger(value.counted) &&
  isBoolean(value.lone) &&
  isDraft(value.draft);
