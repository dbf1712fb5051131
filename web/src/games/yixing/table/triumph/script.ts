import type { Values } from "../../../../kit/options/values";
import type { Bill, Item } from "../../wire.gen";

/** How much is made of a win. */
export type Size = "brief" | "fine" | "grand";

/** Patterns that are an event, whatever the house pays for them. */
const RARE: Item[] = ["full_flush", "seven_pairs", "all_honours"];
const PATTERNS: Item[] = [...RARE, "all_pungs", "half_flush", "thirteen_unrelated", "concealed"];

/** What a plain concealed hand is worth by the usual rules. */
const PLAIN_WIN = 4;

/** A house that pays more for a plain concealed hand needs more for an event. */
export function sizeOf({ points, lines }: Bill, options: Values = {}): Size {
  const plain = Math.max(PLAIN_WIN, Number(options.concealed_flowers ?? 0));
  if (points >= 3 * plain || lines.some(({ item }) => RARE.includes(item))) return "grand";
  return points >= 1.5 * plain ? "fine" : "brief";
}

/** The pattern that is worth the most, if the hand has one. */
export const bestPattern = ({ lines }: Bill): Item | undefined =>
  lines.filter(({ item }) => PATTERNS.includes(item)).sort((a, b) => b.flowers - a.flowers)[0]?.item;

/** In milliseconds: before the count, for each of its steps, and after it. */
const PACES = {
  brief: { lead: 350, step: 180, hold: 900 },
  fine: { lead: 900, step: 420, hold: 1300 },
  grand: { lead: 1700, step: 620, hold: 2000 },
};
/** A longer bill is counted faster, in the time of this many steps. */
const MOST_STEPS = 5;

/** A moment of the count: the steps that have been named, and the flowers so far. */
export interface Beat {
  at: number;
  steps: number;
  flowers: number;
}

/** The count of a win, flower by flower. Its steps are the bill's lines, its multipliers, any cap, and last the gain. */
export function scriptOf(bill: Bill, size: Size) {
  const { lead, step, hold } = PACES[size];
  const gains = [
    ...bill.lines.map(({ flowers }) => flowers),
    ...bill.multipliers.map(() => 0),
    ...(bill.cap ? [0] : []),
    0,
  ];
  const each = step * Math.min(1, MOST_STEPS / gains.length);
  const beats: Beat[] = [];
  let flowers = 0;
  gains.forEach((gain, index) => {
    const ticks = Math.max(1, gain);
    for (let tick = 0; tick < ticks; tick++) {
      flowers += gain / ticks;
      beats.push({ at: lead + (index + tick / ticks) * each, steps: index + 1, flowers });
    }
  });
  const last = { at: lead + (gains.length - 1) * each, steps: gains.length, flowers };
  return { beats, last, hold };
}
