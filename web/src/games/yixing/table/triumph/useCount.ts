import { useLayoutEffect, useState } from "preact/hooks";
import { reducedMotion } from "../../../../kit/device/media";
import { play, pluck } from "../../../../kit/device/sound";
import type { Bill } from "../../wire.gen";
import { type Beat, type Size, scriptOf } from "./script";

/** A pentatonic scale, which the count of a larger win climbs. */
const NOTES = [587, 659, 784, 880, 1047, 1175, 1319, 1568];

/** Counts a win up, holds it, and calls `onEnd`. With reduced motion it only holds the total. */
export function useCount(bill: Bill, size: Size, onEnd: () => void): Beat {
  const [{ beats, last, hold }] = useState(() => scriptOf(bill, size));
  const [still] = useState(reducedMotion.peek());
  const [beat, setBeat] = useState(still ? last : { at: 0, steps: 0, flowers: 0 });
  useLayoutEffect(() => {
    const timers = (still ? [] : beats).map((next) => setTimeout(() => setBeat(next), next.at));
    timers.push(setTimeout(onEnd, still ? hold : last.at + hold));
    return () => timers.forEach(clearTimeout);
  }, []);
  useLayoutEffect(() => {
    const note = NOTES[Math.min(beat.steps, NOTES.length) - 1];
    if (note && !still && size !== "brief") play(pluck([note], 0, 0.4));
  }, [beat.steps]);
  return beat;
}
