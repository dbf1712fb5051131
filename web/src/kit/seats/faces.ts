/** An animal's head on a 48-unit square, as paths in the order of painting. */
export interface Animal {
  /** Behind the head, in ivory. */
  horns?: string;
  /** Behind the head, in the seat's colour. */
  ears?: string;
  /** Behind the head, in ink. */
  darkEars?: string;
  head?: string;
  light?: string;
  /** Light, with an outline. */
  snout?: string;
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

/** What people choose from: the zodiac, in its order. */
export const ZODIAC = {
  rat: {
    ears: pair(14, 12, 9),
    head: "M24 46C15 44 7 37 7 28a17 15 0 0 1 34 0c0 9-8 16-17 18z",
    light: pair(15, 10.5, 5) + oval(24, 38, 8.5, 6.5),
    snout: "M21.5 39h5v5h-5z",
    dark: oval(24, 35, 2.6, 2),
    lines: "M19 38q5 2 10 0M14 34 2 32m13 5L3 40m31-6 12-2m-13 5 12 3",
    eyes: [7.5, 27],
  },
  ox: {
    horns: "M14 17Q2 14 5 2q3 7 13 7zm20 0q12-3 9-15-3 7-13 7z",
    ears: pair(17.5, 22, 5.5, 3.5),
    head: oval(24, 27, 16.5, 18),
    snout: oval(24, 37.5, 14, 8.5),
    dark: pair(5, 35.5, 1.5, 2),
    lines: "M20 41q4 2 8 0",
    eyes: [8, 23],
  },
  tiger: {
    ears: pair(14, 12, 6.5),
    light: oval(24, 36.5, 9.5, 7) + pair(15, 10.5, 2.5),
    dark: NOSE,
    lines: `${MUZZLE}M20 14.5h8m-7 4h6M24 11v10M5 27l5 1.5M6 34l5-1m32-6-5 1.5m4 5.5-5-1`,
    eyes: [8.5, 25],
  },
  rabbit: {
    ears: pair(8, 12, 5, 11),
    head: oval(24, 31, 18.5, 15),
    light: pair(8, 10, 2, 5.5) + oval(24, 37, 8.5, 6),
    dark: "M21.5 33h5L24 36z",
    lines: "M24 35v2.5m-4 .5q2 2.5 4-.5 2 3 4 .5",
    eyes: [8.5, 28],
  },
  dragon: {
    horns: "m14 16-3-5-6-2 1-3 4 1V2h3l2 7 5 4zm20 0 3-5 6-2-1-3-4 1V2h-3l-2 7-5 4z",
    ears: "M10 17H2l4 6-5 4 5 3-3 6h42l-3-6 5-3-5-4 4-6z",
    head: oval(24, 28, 17, 17),
    snout: "M24 30q9-5 12 3 2 12-12 12T12 33q3-8 12-3",
    dark: pair(5.5, 33, 1.4),
    gold: "m19 13 1-6 2 2 2-5 2 5 2-2 1 6-5 5z",
    lines: "M17 38q7 5 14 0m-19-3q-5 0-5 5t-5 4m34-9q5 0 5 5t5 4",
    eyes: [8.5, 23],
  },
  snake: {
    ears: `${oval(24, 39, 19, 7)}M37 36q7-2 7-9 6 10-3 15z`,
    head: "M24 6c12 0 18 9 18 17 0 9-9 13-18 13S6 32 6 23C6 15 12 6 24 6",
    light: `m24 8 3 4-3 4-3-4z${pair(9, 20, 5.5)}`,
    gold: "M22.5 31h3v7l3 4-4.5-2-4.5 2 3-4z",
    lines: "M14 28.5q10 5 20 0",
    eyes: [9, 20],
  },
  horse: {
    ears: "M10 18Q6 9 10 2q7 4 8 10zm28 0q4-9 0-16-7 4-8 10z",
    head: "M24 9c12 0 16 7 16 14l-4 15H12L8 23c0-7 4-14 16-14",
    light: "M22 14h4l2 18h-8z",
    snout: oval(24, 38.5, 13, 8),
    dark: `M16 12q1-9 11-9l-1 3q6 1 6 7l-4-1q-1 5-7 7l1-6z${pair(5.5, 36.5, 1.4, 1.8)}`,
    lines: "M20 42q4 2 8 0",
    eyes: [9, 24],
  },
  goat: {
    horns: "M20 12C16 0 1 3 2 15q2-7 7-5l4 7zm8 0c4-12 19-9 18 3q-2-7-7-5l-4 7z",
    ears: "M11 20q-8 1-10 9 8 2 12-3zm26 0q8 1 10 9-8 2-12-3z",
    head: "M24 10c21 0 17 31 0 31S3 10 24 10",
    light: oval(24, 34.5, 8, 6),
    snout: "M19 40q5 2 10 0l-5 7zM17 17a4 4 0 0 1 1-8q6-6 12 0a4 4 0 0 1 1 8q-7 4-14 0",
    dark: NOSE,
    lines: MUZZLE,
    eyes: [8, 25],
  },
  monkey: {
    ears: `${pair(17, 27, 6)}M20 11q0-6 6-8-1 4 3 8z`,
    head: oval(24, 27.5, 17, 18),
    light: `M24 20c-5-8-18-1-12 10-5 18 29 18 24 0 6-11-7-18-12-10${pair(19.8, 27, 1.8, 2.8)}`,
    dark: pair(1.8, 31, 1),
    lines: "M17 35q7 7 14 0",
    eyes: [6.5, 25],
  },
  rooster: {
    head: oval(24, 28, 18, 17),
    light: pair(9, 25, 6),
    snout: "m18.5 31 5.5-4 5.5 4-5.5 6z",
    gold: "M17 14C8 7 17 1 20 6c0-7 9-7 9 0 4-4 11 2 2 8q-7 2-14 0m7 23c-9 7-1 13 0 7 1 6 9 0 0-7",
    eyes: [9, 25],
  },
  dog: {
    head: oval(24, 27, 18, 18),
    light: "M22 10h4l1 17c13 5 10 17-3 17S8 32 21 27z",
    dark: `M15 10C5 8-1 22 3 31q8 2 8-10zm18 0c10-2 16 12 12 21q-8 2-8-10z${oval(24, 31, 3.4, 2.5)}`,
    gold: "M21 38l3-2 3 2c1 7-7 7-6 0",
    lines: MUZZLE,
    eyes: [8, 24],
  },
  pig: {
    ears: "M7 21Q1 12 5 6q9-1 14 6zm34 0q6-9 2-15-9-1-14 6z",
    snout: oval(24, 32.5, 8.5, 6),
    dark: pair(3, 32.5, 1.4, 2.2),
    lines: "M21 41.5q3 1.5 6 0",
    eyes: [10, 24],
  },
} satisfies Record<string, Animal>;

/** One for each bot, in the order of their names. */
export const BOTS = {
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
  cat: {
    ears: "M5 24Q3 12 7 5q8 2 12 7zm38 0q2-12-2-19-8 2-12 7z",
    head: oval(24, 29, 20.5, 16.5),
    light: "M24 21c-3 9-8 10-15 16 6 10 24 10 30 0-7-6-12-7-15-16M8 16l1-7 5 3zm32 0-1-7-5 3z",
    dark: NOSE,
    lines: `${MUZZLE}M11 33 1 31m11 6-10 2m35-6 10-2m-11 6 10 2`,
    eyes: [9, 26],
  },
  owl: {
    ears: "M6 22 4 6l14 6zm36 0 2-16-14 6z",
    light: pair(8.5, 26, 8.5),
    gold: "m20.5 32 3.5-3 3.5 3-3.5 7z",
    eyes: [8.5, 26],
  },
  fox: {
    ears: "M6 22 5 2l15 10zm36 0 1-20-15 10z",
    light: "M5 27q6-9 13-5t6 10q-1-6 6-10t13 5c0 11-9 18-19 18S5 38 5 27",
    dark: oval(24, 34, 3, 2.2),
    lines: "M24 36v1.5m-4 .5q4 3.5 8 0",
    eyes: [9, 27],
  },
  panda: {
    darkEars: pair(14.5, 12, 7),
    dark: pair(9, 26, 6.5, 7) + NOSE,
    lines: MUZZLE,
    eyes: [8.5, 25.5],
  },
  koala: {
    ears: pair(14, 16, 9, 10),
    head: oval(24, 29, 18, 16.5),
    light: pair(17, 14.5, 3.6, 5),
    dark: oval(24, 31, 4.5, 6),
    lines: "M20 40q4 2.5 8 0",
    eyes: [10, 27],
  },
} satisfies Record<string, Animal>;

export const ANIMALS: Record<FaceName, Animal> = { ...ZODIAC, ...BOTS };

export type PersonFace = keyof typeof ZODIAC;
export type FaceName = PersonFace | keyof typeof BOTS;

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
