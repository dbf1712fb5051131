import type { Entry } from "../../../kit/rules/prose";
import type { EXAMPLES, GROUPS, PATTERNS, SET_FLOWERS, SHAPES, SUITS } from "./hands";

export type Comparison = [rule: string, standard: string, rulebook: string];

/** An entry, with the option that it needs if a house can do without it. */
export type Rule = [...Entry, needs?: string];

type For<Pictures, Words> = Record<keyof Pictures, Words>;

/** The rules page in one language. A † in any text is shown as the mark that `legend` explains. */
export interface RulesText {
  welcome: string;
  contents: string;
  legend: string;
  changes: { title: string; intro: string; columns: Comparison };
  start: { title: string; groups: For<typeof GROUPS, string>; steps: Entry[]; note: string };
  tiles: { title: string; intro: string; suits: For<typeof SUITS, Entry> };
  play: { title: string; steps: Entry[] };
  claims: { title: string; intro: string; kinds: Rule[] };
  bans: { title: string; kinds: Rule[]; note: string };
  shapes: { title: string; intro: string; kinds: For<typeof SHAPES, Entry> };
  patterns: {
    title: string;
    intro: string;
    kinds: For<typeof PATTERNS, Entry>;
    worth: (flowers: number) => string;
  };
  sets: { title: string; columns: string[]; rows: For<typeof SET_FLOWERS, string>; note: string };
  minimums: { title: string; intro: string; kinds: Rule[] };
  multipliers: { title: string; intro: string; kinds: Rule[] };
  payments: { title: string; intro: string; kinds: Rule[] };
  examples: {
    title: string;
    intro: string;
    kinds: For<typeof EXAMPLES, Entry>;
    noWin: string;
    /** Under changed rules, an example is headed by how it is won. */
    ways: Record<"self" | "discard" | "rob", string>;
  };
  presets: { title: string; intro: string; columns: Comparison; rows: Comparison[]; note: string };
}
