import type { Option } from "../wire/game.gen";

export type Value = Option["default"];
/** Options' values by name. One that is absent has its usual value. */
export type Values = Record<string, Value>;

export const PRESET = "preset";

/** An option's value in the chosen preset. */
export function usual(option: Option, given: Values): Value {
  return option.presets?.[String(given[PRESET])] ?? option.default;
}

/** An option's value: the one given, or else its usual one. Its name may be "constructor". */
export const current = (option: Option, given: Values) =>
  (Object.getOwnPropertyDescriptor(given, option.name)?.value as Value | undefined) ?? usual(option, given);

/** Whether a house rule differs from the chosen preset. */
export const isChanged = (option: Option, given: Values) =>
  Boolean(option.group) && current(option, given) !== usual(option, given);

/** The same choices, less those for these options. */
export function without(given: Values, options: Option[]): Values {
  return Object.fromEntries(
    Object.entries(given).filter(([name]) => !options.some((each) => each.name === name)),
  );
}

/** Only departures from the preset are kept, so that the rest follow a change of preset. */
export function withValue(given: Values, option: Option, value: Value): Values {
  if (value === usual(option, given) && !option.replaces) return without(given, [option]);
  return { ...given, [option.name]: value };
}

/** The choices with another preset, less those for the options that any preset sets. */
export function withPreset(given: Values, options: Option[], preset: Value): Values {
  const rest = without(
    given,
    options.filter(({ presets }) => presets),
  );
  return { ...rest, [PRESET]: preset };
}

/** A table lists every option. This keeps only those that were chosen, as `withValue` would have. */
export function departures(options: Option[], all: Values): Values {
  return without(
    all,
    options.filter((option) => !option.replaces && all[option.name] === usual(option, all)),
  );
}

function fits(option: Option, value: unknown): value is Value {
  if (typeof value !== typeof option.default) return false;
  if (typeof value === "number") return Number.isInteger(value) && option.min <= value && value <= option.max;
  return typeof value !== "string" || Boolean(option.choices?.includes(value));
}

/** Drops whatever this server does not offer from choices that were remembered. */
export function offered(options: Option[], remembered: Record<string, unknown>): Values {
  const given: Values = {};
  for (const option of options) {
    const value = remembered[option.name];
    if (!fits(option, value)) continue;
    given[option.name] = value;
    if (option.replaces) delete given[option.replaces];
  }
  return given;
}

/** The options under each heading, in the server's order. Those shown up front have the heading "". */
export function byGroup(options: Option[]): [group: string, options: Option[]][] {
  const groupOf = (option: Option) => option.group ?? "";
  return [...new Set(options.map(groupOf))].map((group) => [
    group,
    options.filter((each) => groupOf(each) === group),
  ]);
}
