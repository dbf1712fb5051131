/** A pictured hand. Sets are written as in "123m 55z", with a space between groups. */
export interface Pictured {
  held: string;
  declared?: string;
  flowers?: string;
  /** The winning tile, which is the last of its kind in `held`. */
  winner?: string;
}

export const SUITS = {
  characters: "123456789m",
  dots: "123456789p",
  bamboo: "123456789s",
  honours: "1234567z",
  flowers: "12345678f",
};

export const GROUPS = { chow: "345s", pung: "777z", kong: "2222p", pair: "99m" };

const SEVEN_PAIRS = { held: "22m 77m 11p 55p 33s 88s 66z" };

export const SHAPES = {
  sets: { held: "234m 567p 345s 777z 99m" },
  sevenPairs: SEVEN_PAIRS,
  unrelated: { held: "147m 258p 369s 12357z" },
  loneTile: { held: "55p", declared: "234m 888p 567s 999s", winner: "5p" },
} satisfies Record<string, Pictured>;

export const PATTERNS = {
  concealed: { worth: 4, held: "345m 789m 234p 678s 22s" },
  allPungs: { worth: 6, held: "444m 999p 55s", declared: "222p 777s" },
  halfFlush: { worth: 6, held: "123p 567p 999p 44z", declared: "345p" },
  fullFlush: { worth: 8, held: "123s 456s 888s 99s", declared: "234s" },
  sevenPairs: { worth: 10, ...SEVEN_PAIRS },
  allHonours: { worth: 13, held: "111z 333z 55z", declared: "666z 777z" },
} satisfies Record<string, Pictured & { worth: number }>;

/** Flowers for an exposed pung, a concealed pung, an exposed kong and a concealed kong. */
export const SET_FLOWERS = {
  valued: [2, 3, 4, 5],
  wind: [1, 2, 3, 4],
  suited: [0, 0, 1, 2],
};

const PLAIN = { held: "234m 678m 55s 789s 456p", winner: "6p" };
const OPEN = { held: "678m 55s 789s 456p", declared: "234m", flowers: "15f", winner: "6p" };

/** Each is won by South under the standard rules; `gain` is all that the winner collects. */
export const EXAMPLES = {
  concealed: { ...PLAIN, gain: 4 },
  tooSmall: { ...OPEN, gain: 0 },
  selfDrawn: { ...OPEN, gain: 6 },
  dragon: { held: "345p 55s 789s 666z", declared: "234m", flowers: "7f", winner: "6z", gain: 3 },
  stacked: { held: "222p 444p 777p 999p 33z", winner: "3z", gain: 42 },
  loneTile: { held: "55s", declared: "234m 678m 456p 789s", winner: "5s", gain: 6 },
  robbed: { ...PLAIN, flowers: "3f", gain: 30 },
} satisfies Record<string, Pictured & { gain: number }>;

/** "123m" as ["1m", "2m", "3m"]. */
export function tilesOf(group: string): string[] {
  return [...group.slice(0, -1)].map((rank) => rank + group.slice(-1));
}
