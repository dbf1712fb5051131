import { wordIn } from "../links/route";
import type { Option } from "../wire/game.gen";
import { offered, type Values } from "./values";

const typed = (text: string) =>
  text === "true" || text === "false" ? text === "true" : /^\d+$/.test(text) ? Number(text) : text;

/** The options that a link names, and those whose values had to be left out. */
export function optionsIn(query: URLSearchParams, all: Option[]): { options: Values; unread: string[] } {
  const named = all.flatMap(({ name }) =>
    query
      .getAll(name)
      .filter(Boolean)
      .map((text) => [name, typed(wordIn(text).toLowerCase())] as const),
  );
  const options = offered(all, Object.fromEntries(named));
  return { options, unread: named.filter(([name]) => !(name in options)).map((pair) => pair.join("=")) };
}

/** Options as the parts of a link's query. */
export const asQuery = (options: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]));
