/** An animal's head on a 48-unit square, as paths in the order of painting. */
export interface Animal {
  /** Behind the head, in the seat's colour. */
  ears?: string;
  /** Behind the head, in ink. */
  darkEars?: string;
  head?: string;
  light?: string;
  dark?: string;
  gold?: string;
  lines?: string;
  /** How far the eyes are from the middle, and from the top. */
  eyes: [x: number, y: number];
}

const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
const pair = (x: number, y: number, across: number, down = across) =>
  oval(24 - x, y, across, down) + oval(24 + x, y, across, down);

export const HEAD = oval(24, 28, 20, 18);
const MUZZLE = "M24 33v2.5m-4 .5q2 2.5 4-.5 2 3 4 .5";
const NOSE = "M21.5 31h5L24 34z";

/** One for each of the eight seat colours. */
export const ANIMALS = {
  fox: {
    ears: "M6 22 5 2l15 10zm36 0 1-20-15 10z",
    light: "M5 27q6-9 13-5t6 10q-1-6 6-10t13 5c0 11-9 18-19 18S5 38 5 27",
    dark: oval(24, 34, 3, 2.2),
    lines: "M24 36v1.5m-4 .5q4 3.5 8 0",
    eyes: [9, 27],
  },
  penguin: {
    ears: "M19 12q-1-7 4-8 0 3 2 4 2-3 6-2-3 2-2 6z",
    light: "M24 23c-4-10-16-7-16 5 0 11 7 17 16 17s16-6 16-17c0-12-12-15-16-5",
    gold: "M18.5 32q5.5-4 11 0L24 38z",
    eyes: [8, 26],
  },
  chick: {
    ears: oval(19, 9, 3, 5) + oval(29, 9, 3, 5) + oval(24, 7, 3, 5.5),
    light: pair(13, 34, 3.5, 2.5),
    gold: "m18 32 6-4 6 4-6 6z",
    lines: "M18.5 32h11",
    eyes: [9, 25],
  },
  frog: {
    ears: pair(11, 14, 8.5),
    head: oval(24, 30, 21, 15.5),
    light: `${pair(11, 14.5, 6)}M9 33q15 9 30 0c-2 8-8 11.5-15 11.5S11 41 9 33`,
    dark: pair(2.5, 27, 1),
    lines: "M9 32q15 10 30 0",
    eyes: [11, 14.5],
  },
  rabbit: {
    ears: pair(8, 12, 5, 11),
    head: oval(24, 31, 18.5, 15),
    light: pair(8, 10, 2, 5.5) + oval(24, 37, 8.5, 6),
    dark: "M21.5 33h5L24 36z",
    lines: "M24 35v2.5m-4 .5q2 2.5 4-.5 2 3 4 .5",
    eyes: [8.5, 28],
  },
  owl: {
    ears: "M6 22 4 6l14 6zm36 0 2-16-14 6z",
    light: pair(8.5, 26, 8.5),
    gold: "m20.5 32 3.5-3 3.5 3-3.5 7z",
    eyes: [8.5, 26],
  },
  tiger: {
    ears: pair(14, 12, 6.5),
    light: oval(24, 36.5, 9.5, 7) + pair(15, 10.5, 2.5),
    dark: NOSE,
    lines: `${MUZZLE}M20 14.5h8m-7 4h6M24 11v10M5 27l5 1.5M6 34l5-1m32-6-5 1.5m4 5.5-5-1`,
    eyes: [8.5, 25],
  },
  panda: {
    darkEars: pair(14.5, 12, 7),
    dark: pair(9, 26, 6.5, 7) + NOSE,
    lines: MUZZLE,
    eyes: [8.5, 25.5],
  },
} satisfies Record<string, Animal>;

/** Both eyes, for each mood. */
export function eyesOf({ eyes: [x, y] }: Animal, mood: Mood) {
  const each = (draw: (at: number, inward: number) => string) => draw(24 - x, 1) + draw(24 + x, -1);
  if (mood === "glad") return each((at) => `M${at - 2.5} ${y + 1}q2.5-4 5 0`);
  if (mood === "hurt")
    return each((at, inward) => `M${at - 2 * inward} ${y - 2.5}l${4 * inward} 2.5 ${-4 * inward} 2.5`);
  if (mood === "out") return each((at) => `M${at - 2.2} ${y - 2.2}l4.4 4.4m0-4.4-4.4 4.4`);
  return pair(x, y, 1.1, 1.7);
}

export type Mood = "calm" | "glad" | "hurt" | "out";
