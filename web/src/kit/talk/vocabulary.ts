import type { ComponentChildren } from "preact";
import type { Line } from "./lines";

/** Whom the words are for. */
export interface Reader {
  names: string[];
  /** The seat that is "you". A spectator has none, and nor has a screen that several people read. */
  me: number | null;
}

/** A game's words for its talk. Call them while rendering, and they follow the language. */
export interface Vocabulary {
  /** A statement as its speaker puts it. */
  statement(line: Line, reader: Reader): string;
  /** A bot's account of a deal. */
  reason(line: Line, reader: Reader): string;
  /** The earlier statement that a line answers, if it makes no sense alone. */
  answered?(line: Line, lines: Line[]): Line | undefined;
  /** The seat or the card that a statement is about, to be seen at a glance beside its words. */
  picture?(words: string[]): ComponentChildren;
  /** The picker's button for the last of a statement's first words. */
  choice(words: string[], reader: Reader): ComponentChildren;
  /** What the picker asks once these words are chosen. */
  question(words: string[], reader: Reader): string;
  /** The first words, in the picker's order. Any other comes after them. */
  verbs?: string[];
  /** Names the part of the deal that a moment lies in. */
  when?(moment: number): string;
}
