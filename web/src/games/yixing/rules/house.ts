import { current, type Values } from "../../../kit/options/values";
import type { Option } from "../../../kit/wire/game.gen";

/** The house rules that the page is written for. */
export interface House {
  /** An option's value, by its name. */
  number(name: string): number;
  is(name: string, value?: string): boolean;
  /** The house rules that are not as in the Standard preset. */
  changes: Option[];
}

export function houseOf(options: Option[], given: Values): House {
  const values = Object.fromEntries(options.map((option) => [option.name, current(option, given)]));
  return {
    number: (name) => Number(values[name]),
    is: (name, value) => values[name] === (value ?? true),
    changes: options.filter((option) => option.group && values[option.name] !== option.default),
  };
}

/** The figures that the page's sentences give. */
export function figuresOf({ number, is }: House) {
  const [discard, selfDrawn] = [number("min_discard"), number("min_self_drawn")];
  return {
    discard,
    selfDrawn,
    loneDiscard: Math.min(number("min_lone_discard"), discard),
    loneSelfDrawn: Math.min(number("min_lone_self_drawn"), selfDrawn),
    robbingAsDiscard: is("min_robbing", "discard"),
    concealed: number("concealed_flowers"),
    unrelated: number("thirteen_unrelated_flowers"),
    fourAsTwoPairs: is("four_as_two_pairs"),
    oneWait: is("lone_tile", "one_wait"),
    discount: number("pattern_discount"),
    robbed: number("robbed_kong_times"),
    streakCap: number("streak_cap"),
    maxPoints: number("max_points"),
  };
}

export type Figures = ReturnType<typeof figuresOf>;
