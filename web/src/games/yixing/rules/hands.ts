/** A pictured hand. Sets are written as in "123m 55z", with a space between groups. */
export interface Pictured {
  held: string;
  declared?: string;
  flowers?: string;
  /** The winning tile, which is the last of its kind in `held`. */
  winner?: string;
  /** The option without which it is left out. */
  needs?: string;
}

export const SUITS = {
  characters: "123456789m",
  dots: "123456789p",
  bamboo: "123456789s",
  honours: "1234567z",
  flowers: "12345678f",
};

export const GROUPS = { chow: "345s", pung: "777z", kong: "2222p", pair: "99m" };

const SEVEN_PAIRS = { held: "22m 77m 11p 55p 33s 88s 66z", needs: "seven_pairs" };

export const SHAPES = {
  sets: { held: "234m 567p 345s 777z 99m" },
  sevenPairs: SEVEN_PAIRS,
  unrelated: { held: "147m 258p 369s 12357z" },
  loneTile: { held: "55p", declared: "222m 888p 666s 999s", winner: "5p" },
} satisfies Record<string, Pictured>;

/** `worth` names the option that sets a pattern's flowers. */
export const PATTERNS = {
  concealed: { worth: "concealed_flowers", held: "345m 789m 234p 678s 22s" },
  allPungs: { worth: "all_pungs_flowers", held: "444m 999p 55s", declared: "222p 777s" },
  halfFlush: { worth: "half_flush_flowers", held: "123p 345p 567p 44z", declared: "999p" },
  fullFlush: { worth: "full_flush_flowers", held: "123s 234s 456s 99s", declared: "888s" },
  sevenPairs: { worth: "seven_pairs_flowers", ...SEVEN_PAIRS },
  allHonours: { worth: "all_honours_flowers", held: "111z 333z 55z", declared: "666z 777z" },
} satisfies Record<string, Pictured & { worth: string }>;

/** Flowers for an exposed pung, a concealed pung, an exposed kong and a concealed kong. */
export const SET_FLOWERS = {
  valued: [2, 3, 4, 5],
  wind: [1, 2, 3, 4],
  suited: [0, 0, 1, 2],
};

export interface Example extends Pictured {
  by: "self" | "discard" | "rob";
  gain: number;
}

const PLAIN = { held: "234m 678m 55s 789s 456p", winner: "6p" };
const OPEN = { held: "678m 55s 789s 456p", declared: "234m", flowers: "15f", winner: "6p" };

/** Each is won by South. `gain` is all that the winner collects under the standard rules. */
export const EXAMPLES = {
  concealed: { ...PLAIN, by: "discard", gain: 4 },
  tooSmall: { ...OPEN, by: "discard", gain: 0 },
  selfDrawn: { ...OPEN, by: "self", gain: 6 },
  dragon: {
    held: "345p 55s 789s 666z",
    declared: "234m",
    flowers: "7f",
    winner: "6z",
    by: "discard",
    gain: 3,
  },
  stacked: { held: "222p 444p 777p 999p 33z", winner: "3z", by: "self", gain: 42 },
  loneTile: { held: "55s", declared: "234m 678m 456p 789s", winner: "5s", by: "self", gain: 6 },
  robbed: { ...PLAIN, flowers: "3f", by: "rob", gain: 30 },
} satisfies Record<string, Example>;
