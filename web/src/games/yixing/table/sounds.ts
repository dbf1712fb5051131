import { pluck, type Recipe, type Voice } from "../../../kit/device/sound";

/** One tile striking another: a bright click over a short knock. */
function clack(at: number, gain: number, pitch = 1): Voice[] {
  return [
    { wave: "noise", frequency: 2800 * pitch, at, duration: 0.035, gain },
    { wave: "sine", frequency: 1150 * pitch, to: 820 * pitch, at, duration: 0.045, gain: gain * 0.35 },
    { wave: "triangle", frequency: 220 * pitch, to: 130, at, duration: 0.07, gain: gain * 0.45 },
  ];
}

export const SOUNDS = {
  deal: [0, 0.06, 0.1, 0.19, 0.24, 0.33, 0.37, 0.47].flatMap((at, i) =>
    clack(at, 0.28, 0.85 + (i % 3) * 0.14),
  ),
  draw: [{ wave: "noise", frequency: 1300, to: 2600, duration: 0.07, gain: 0.16 }],
  discard: clack(0, 0.65),
  chow: [...clack(0, 0.4), ...pluck([587, 784], 0.09, 0.3)],
  pung: [...clack(0, 0.55), ...clack(0.09, 0.55), ...pluck([659, 659, 880], 0.09, 0.3)],
  kong: [...clack(0, 0.6, 0.8), ...clack(0.1, 0.6, 0.8), ...pluck([196, 294, 392, 587], 0.07, 0.7)],
  win: pluck([523, 587, 659, 784, 880, 1047, 1319], 0.085, 1),
  drawn_hand: pluck([440, 392, 330, 294], 0.19, 0.6),
  refusal: [0, 0.12].map((at): Voice => ({ wave: "square", frequency: 150, at, duration: 0.09, gain: 0.08 })),
} satisfies Record<string, Recipe>;
