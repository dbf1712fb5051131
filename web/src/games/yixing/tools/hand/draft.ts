import { tilesOf } from "../../tiles/notation";
import type { ShownSet } from "../../wire.gen";

export const SET_KINDS = ["chow", "pung", "kong", "concealed_kong"] as const;
export const WAYS = ["self", "discard", "rob"] as const;
export const SPECIALS = ["after_kong", "last_tile", "first_draw"] as const;
export const MOST_FLOWERS = 8;

export type Way = (typeof WAYS)[number];
export type Special = (typeof SPECIALS)[number];

/** A hand as it is being entered. Its tiles are text, in whatever spelling they came. */
export interface Draft {
  hand: string;
  melds: { kind: ShownSet["kind"]; tiles: string }[];
  flowers: number;
  /** "" stands for the last tile of `hand`. */
  win: string;
  /** What the last typed line brought beside its tiles, and the next one replaces: FLOWERS, and sets' tiles. */
  typed?: string[];
}

export const FLOWERS = "flowers";

/** The draft's part of a question to a tool. */
export const caseOf = ({ typed: _, ...fields }: Draft) => fields;

export const EMPTY: Draft = { hand: "", melds: [], flowers: 0, win: "" };

/** The tiles of a text that is all in short notation. Any other spelling waits for the server to read it. */
export const readTiles = (text: string) =>
  /^([1-9]+[mps]|[1-7]+z)*$/.test(text) ? tilesOf(text) : undefined;

/** The set that a tap on its first tile means, if there can be one. */
export function setFrom(kind: ShownSet["kind"], tile: string): string[] | undefined {
  if (kind !== "chow") return Array<string>(kind === "pung" ? 3 : 4).fill(tile);
  const run = [0, 1, 2].map((step) => Number(tile.charAt(0)) + step + tile.charAt(1));
  return /[1-7][mps]/.test(tile) ? run : undefined;
}

/** The special cases as the tools take them. */
export const flagsOf = (specials: readonly string[]) =>
  Object.fromEntries(SPECIALS.map((special) => [special, specials.includes(special)]));
