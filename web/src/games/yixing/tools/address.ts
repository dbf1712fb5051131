import { wordIn } from "../../../kit/links/route";
import { asQuery, optionsIn } from "../../../kit/options/query";
import type { Values } from "../../../kit/options/values";
import type { Option } from "../../../kit/wire/game.gen";
import {
  caseOf,
  type Draft,
  flagsOf,
  MOST_FLOWERS,
  SET_KINDS,
  SPECIALS,
  type Special,
  WAYS,
  type Way,
} from "./hand/draft";

export const WINDS = ["east", "south", "west", "north"] as const;
export const MOST_STREAK = 99;

export type Wind = (typeof WINDS)[number];

/** All that the calculator is asked. Its address holds every part. */
export interface Sum {
  draft: Draft;
  by: Way;
  seat: Wind;
  from: Wind;
  streak: number;
  specials: Special[];
  options: Values;
}

export const otherThan = (seat: Wind, from: Wind): Wind =>
  from !== seat ? from : seat === "west" ? "north" : "west";

export const questionOf = ({ draft, by, from, specials, ...rest }: Sum) => ({
  ...caseOf(draft),
  ...rest,
  ...flagsOf(specials),
  by,
  from: by === "self" ? "" : from,
});

/** In an address, `chow` lists the declared chows, so the house rule of that name goes by another. */
const CHOW_RULE = "chows";

export function queryOf({ draft, by, seat, from, streak, specials, options }: Sum): Record<string, string> {
  const { melds, typed = [], ...tiles } = draft;
  const sets = SET_KINDS.map((kind) => [
    kind,
    melds.flatMap((meld) => (meld.kind === kind ? [meld.tiles] : [])).join("."),
  ]);
  const parts = { ...tiles, ...Object.fromEntries(sets), by, from: by !== "self" && from, seat, streak };
  const said = Object.entries({ ...parts, typed: typed.join("."), special: specials.join(".") }).filter(
    ([, value]) => value,
  );
  const { chow, ...rules } = options;
  return asQuery({ ...Object.fromEntries(said), ...rules, ...(chow !== undefined && { [CHOW_RULE]: chow }) });
}

/** Reads an address, and lists the parts whose values it had to leave out. */
export function readQuery(query: URLSearchParams, rules: Option[]): { sum: Sum; unread: string[] } {
  const unread: string[] = [];
  const fit = <T>(name: string, text: string, choices: readonly T[]): T[] => {
    const found = choices.filter((choice) => String(choice) === wordIn(text).toLowerCase());
    if (found.length === 0) unread.push(`${name}=${text}`);
    return found;
  };
  const list = (name: string) => query.getAll(name).flatMap((text) => text.split(".").filter(Boolean));
  const all = <T>(name: string, choices: readonly T[]) =>
    list(name).flatMap((text) => fit(name, text, choices));
  const count = (name: string, most: number) => all(name, [...Array(most + 1).keys()])[0] ?? 0;

  const renamed = rules.map((rule) => (rule.name === "chow" ? { ...rule, name: CHOW_RULE } : rule));
  const { options: named, unread: unreadRules } = optionsIn(query, renamed);
  const { [CHOW_RULE]: chow, ...others } = named;
  const options = chow === undefined ? others : { ...others, chow };
  unread.push(...unreadRules);
  const seat = all("seat", WINDS)[0] ?? "south";
  const [from] = all("from", WINDS);
  const sum: Sum = {
    draft: {
      hand: query.get("hand") ?? "",
      melds: SET_KINDS.flatMap((kind) => list(kind).map((tiles) => ({ kind, tiles }))),
      flowers: count("flowers", MOST_FLOWERS),
      win: query.get("win") ?? "",
      typed: list("typed").map(wordIn),
    },
    by: all("by", WAYS)[0] ?? (from ? "discard" : "self"),
    seat,
    from: from ?? otherThan(seat, seat),
    streak: count("streak", MOST_STREAK),
    specials: all("special", SPECIALS),
    options,
  };
  return { sum, unread };
}
