import { collection, union } from "../device/collection";
import { isRecord, isString, storedList } from "../device/storage";
import { likeness } from "../i18n/names";
import type { Info } from "../wire/engine.gen";
import { current, offered, PRESET, type Values, without } from "./values";

/** A family's house rules under its own name for them: a preset, and what departs from it. */
export interface RuleSet {
  game: string;
  name: string;
  options: Values;
}

export const LONGEST_SET_NAME = 24;
/** For each game. */
export const MOST_SETS = 12;

const isRuleSet = (value: unknown): value is RuleSet =>
  isRecord(value) && isString(value.game) && isString(value.name) && isRecord(value.options);

const kept = storedList("rule-sets", isRuleSet, Number.POSITIVE_INFINITY);

const keyOf = ({ game, name }: Omit<RuleSet, "options">) => `${game}/${likeness(name)}`;

/** How a backup's sets join this browser's. */
export const ruleSets = collection(kept.key, kept.accepts, (ours, theirs) => union(ours, theirs, keyOf));

/** The sets that this browser keeps for a game, the newest first. */
export const setsOf = (game: string) => kept.items.value.filter((set) => set.game === game);

export const setNamed = (game: string, name: string) =>
  setsOf(game).find((set) => keyOf(set) === keyOf({ game, name }));

const others = (list: RuleSet[], set: RuleSet) => list.filter((each) => keyOf(each) !== keyOf(set));

/** Takes the place of any set of the same name. */
export const keepSet = (set: RuleSet) => kept.change((list) => [set, ...others(list, set)]);

export const forgetSet = (set: RuleSet) => kept.change((list) => others(list, set));

/** The options that a set holds. The length of a match is no part of it. */
export const setOptions = ({ options }: Info) =>
  options.filter(({ name, group }) => group || name === PRESET);

export const sameRules = (info: Info, one: Values, other: Values) =>
  setOptions(info).every((option) => current(option, one) === current(option, other));

/** The kept set that these choices amount to. */
export const matchingSet = (info: Info, given: Values) =>
  setsOf(info.name).find(({ options }) => sameRules(info, options, given));

/** The same choices, with a set's house rules in place of their own. */
export const withSet = (info: Info, given: Values, { options }: Pick<RuleSet, "options">): Values => ({
  ...without(given, setOptions(info)),
  ...offered(setOptions(info), options),
});
