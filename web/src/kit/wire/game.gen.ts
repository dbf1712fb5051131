// Generated from Go by `make web`. Do not edit.

/** Info describes a game for one number of seats, so that a start screen needs no rules. */
export interface Info {
  name: string;
  min_seats: number;
  max_seats: number;
  seats: number;
  bots: string[];
  options: Option[];
  /** Coached is a game with hints and reviews. */
  coached: boolean;
}

/** Option is one house rule. The type of Default is its kind: a switch, a number from Min to Max,
 * or one of Choices. The preset, if there is one, is listed first. */
export interface Option {
  name: string;
  /** Group gathers options under one heading. Those without one are shown up front. */
  group?: string;
  default: string | number | boolean;
  choices?: string[];
  min: number;
  max: number;
  /** Presets holds the defaults that differ from Default, by preset. */
  presets?: Record<string, string | number | boolean>;
  /** Replaces names the option that this one can be given instead of. Unless it is given, this
   * one is absent, and its Default is only a suggestion. */
  replaces?: string;
}
