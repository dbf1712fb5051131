import { language } from "../i18n";
import type { Language } from "../i18n/language";
import { readable } from "../i18n/readable";
import { type Line, VOICES } from "./lines";

/**
 * The ways to say one thing: a single text for every speaker, or one for each of `VOICES`. Within a text, "|"
 * parts the wordings that take turns, and `{name}` is filled in.
 */
export type Wordings = string | [plain: string, blunt: string, chatty: string, sly: string, quiet: string];

export type Phrasebook<Key extends string = string> = Record<Key, Wordings>;

type Fillings = Record<string, string | number>;

/** Returns a function that words the first of some keys that the books have, in the page's language. */
export function defineWordings(books: Record<Language, Phrasebook>) {
  return (keys: string[], { voice, variant }: Pick<Line, "voice" | "variant">, fillings: Fillings) => {
    const book = new Map(Object.entries(books[language.value]));
    const wordings = keys.map((key) => book.get(key)).find(Boolean);
    if (!wordings) return undefined;
    const ways = (typeof wordings === "string" ? wordings : (wordings[VOICES.indexOf(voice)] ?? "")).split(
      "|",
    );
    return ways[variant % ways.length]?.replace(/{(\w+)}/g, (_, name) => String(fillings[name] ?? ""));
  };
}

/** A key's forms, the best first: about the reader, about the speaker, or about anyone. */
export const formsOf = (key: string, about: number, speaker: number, me: number | null) => [
  ...(about === speaker ? [`${key}_self`] : about === me ? [`${key}_you`] : []),
  key,
];

/** What stands for a statement that this page has no words for, as when the server is newer. */
export const asSpelled = ({ statement }: Line) => readable(statement);
