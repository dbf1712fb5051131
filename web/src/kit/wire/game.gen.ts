// Generated from Go by `make web`. Do not edit.

/** Option is one house rule. The type of Default is its kind: a switch, a number from Min to Max,
 * or one of Choices. The preset, if there is one, is listed first. */
export interface Option {
  /** Name is what set-ups and records call it, such as "max_rounds". */
  name: string;
  /** Group gathers options under one heading. Those without one are shown up front. */
  group?: string;
  /** Default is a bool, an int or a string. */
  default: string | number | boolean;
  /** Choices lists the values of a string. */
  choices?: string[];
  /** Min and Max bound an int. */
  min: number;
  max: number;
  /** Presets holds the defaults that differ from Default, by preset. */
  presets?: Record<string, string | number | boolean>;
  /** Replaces names the option that this one can be given instead of. Unless it is given, this
   * one is absent, and its Default is only a suggestion. */
  replaces?: string;
}

/** Reaction is a picture that a seat shows the table for a moment. */
export type Reaction = "joy" | "praise" | "sweat" | "tea" | "tears" | "wow";
