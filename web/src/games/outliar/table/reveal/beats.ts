import type { Pace } from "../../../../kit/wire/table.gen";
import type { Board } from "../../wire.gen";

/** One moment in the telling of a vote or an ending. Every screen at a table keeps the same beat. */
export interface Beat {
  name: "count" | "blast" | "hunt" | "dark" | "mask" | "points" | "told";
  /** How many cards have been turned in a count, or how often the mask has moved in the hunt. */
  step: number;
  /** How long it lasts at the natural pace. */
  ms: number;
}

/** Nothing is held back. */
export const TOLD: Beat = { name: "told", step: 0, ms: 0 };

/** The table's own pauses shrink by the same shares. */
export const PACE_SHARE: Record<Pace, number> = { human: 1, fast: 0.35, instant: 0 };

const CARD_MS = 700;
const HOPS_MS = [160, 160, 160, 160, 180, 200, 240, 300];

/** The first card and the last are waited for twice as long. The game's Tempo rests until this has been read. */
export const countBeats = (cards: number): Beat[] =>
  Array.from({ length: cards }, (_, step) => ({
    name: "count",
    step,
    ms: step === 0 || step === cards - 1 ? 2 * CARD_MS : CARD_MS,
  }));

export const endBeats = ({ outcome }: Board): Beat[] => [
  ...(outcome?.ending === "detonated" ? [{ name: "blast", step: 0, ms: 1400 } as const] : []),
  ...HOPS_MS.map((ms, step): Beat => ({ name: "hunt", step, ms })),
  { name: "dark", step: 0, ms: 800 },
  { name: "mask", step: 0, ms: 2000 },
  { name: "points", step: 0, ms: 1400 },
];

/** Whether the game has ended, and the outliar is yet to be named. */
export const isSuspense = ({ name }: Beat) => name === "blast" || name === "hunt" || name === "dark";

/** Whether the game has ended, and its result is yet to be shown. */
export const isBeforeResult = (beat: Beat) => isSuspense(beat) || beat.name === "mask";
