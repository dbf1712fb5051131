import { language } from "../../kit/i18n";
import { readable } from "../../kit/i18n/readable";
import type { Info } from "../../kit/wire/engine.gen";
import type { Text } from "../../kit/wire/plain.gen";

/** A run of a text: words, or an argument that is drawn. */
export interface Part {
  kind: "text" | "seat" | "die" | "card";
  value: string;
}

const ARGUMENT = /\{(\d+)(?::(seat|die|card))?\}/;

/** A game may use any key, also one that every object inherits. */
const mapOf = <T>(record: Record<string, T> = {}) => new Map(Object.entries(record ?? {}));

/** What a game says, in the page's language. Call its methods while rendering, and they follow the language. */
export class Words {
  private readonly translations: Map<string, Map<string, string>>;
  private readonly labels: Map<string, string>;

  /** `labelled` says whose labels `action` and `argument` take. */
  constructor(
    private readonly info: Pick<Info, "name" | "words">,
    labelled: "actions" | "statements" = "actions",
  ) {
    const languages = [...mapOf(info.words?.translations)];
    this.translations = new Map(languages.map(([code, texts]) => [code, mapOf(texts)]));
    this.labels = mapOf(info.words?.[labelled]);
  }

  /** The same words, for statements and reasons in place of actions. */
  ofTalk() {
    return new Words(this.info, "statements");
  }

  /** A key's text in the reader's language, or else in English. */
  find(key: string) {
    return this.translations.get(language.value)?.get(key) ?? this.translations.get("en")?.get(key);
  }

  /** The same, or else the key as it is written. */
  say(key = "") {
    return key && (this.find(key) ?? key);
  }

  title() {
    return this.say(this.info.words?.title) || readable(this.info.name);
  }

  /** A text cut at its arguments. One that is missing is left out. */
  parts({ key, args = [] }: Text): Part[] {
    return this.fill(this.say(key), args);
  }

  /** An action's label. One that refers to no argument is followed by them all, so that no two read alike. */
  action(action: string): Part[] {
    const [word = "", ...args] = action.split(" ");
    const label = this.label(word);
    return this.fill(
      ARGUMENT.test(label) ? label : [label, ...args.map((_, at) => `{${at}}`)].join(" "),
      args,
    );
  }

  /** Whether the label of a word refers to any argument. */
  hasArguments(word: string) {
    return ARGUMENT.test(this.label(word));
  }

  /** How the label of a word's actions shows one of their arguments. */
  argument(word: string, index: number, value: string): Part {
    const uses = [...this.label(word).matchAll(new RegExp(ARGUMENT, "g"))];
    return this.part(uses.find(([, at]) => Number(at) === index)?.[2], value);
  }

  private label(word: string) {
    return this.say(this.labels.get(word) || word);
  }

  private part(kind: string | undefined, value: string): Part {
    return kind === "seat" || kind === "die" || kind === "card"
      ? { kind, value: kind === "card" ? this.say(value) : value }
      : { kind: "text", value: this.say(value) };
  }

  private fill(template: string, args: string[]): Part[] {
    // Each argument leaves three pieces: the words before it, its number and its kind.
    const pieces = template.split(ARGUMENT);
    return pieces.flatMap((piece, at): Part[] => {
      if (at % 3 === 0) return piece ? [{ kind: "text", value: piece }] : [];
      const value = at % 3 === 1 ? args[Number(piece)] : undefined;
      return value === undefined ? [] : [this.part(pieces[at + 1], value)];
    });
  }
}

/** The seat that an argument names, if the table has it. */
export const seatIn = ({ kind, value }: Part, names: string[]) =>
  kind === "seat" && /^\d+$/.test(value) && Number(value) < names.length ? Number(value) : undefined;

/** Whether an argument is a die or a card whose face is hidden. */
export const isHidden = ({ kind, value }: Part) =>
  kind === "die" ? value === "" || value === "0" : kind === "card" && value === "";

/** Parts as one string, to be spoken or put in a caption. */
export const flatten = (parts: Part[], names: string[]) =>
  parts.map((part) => (isHidden(part) ? "?" : (names[seatIn(part, names) ?? -1] ?? part.value))).join("");
