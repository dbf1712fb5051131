import { tidyName } from "../i18n/names";
import { links } from "../links/route";
import type { Info } from "../wire/engine.gen";
import { asQuery, optionsIn } from "./query";
import { LONGEST_SET_NAME, type RuleSet, setOptions } from "./sets";
import { current, departures, PRESET } from "./values";

/** The preset comes last, since a word is the one kind of value that survives a chat app's punctuation. */
export function linkToSet(info: Info, { name, options }: RuleSet) {
  const { [PRESET]: _, ...changes } = options;
  const preset = info.options.find((option) => option.name === PRESET);
  const last = preset && { [PRESET]: current(preset, options) };
  return links.rules(info.name, asQuery({ name, ...changes, ...last }));
}

/** The set that a link holds, if it holds one, and the parts that had to be left out. */
export function setIn(info: Info, query: URLSearchParams): { set?: RuleSet; unread: string[] } {
  const all = setOptions(info);
  const { options, unread } = optionsIn(query, all);
  const name = [...tidyName(query.get("name") ?? "")].slice(0, LONGEST_SET_NAME).join("");
  const named = all.some((option) => query.has(option.name));
  return { set: named ? { game: info.name, name, options: departures(all, options) } : undefined, unread };
}
