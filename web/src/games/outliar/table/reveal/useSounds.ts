import { useEffect, useRef } from "preact/hooks";
import { play, pluck, type Recipe, type Voice } from "../../../../kit/device/sound";
import type { TableProps } from "../../../../kit/game";
import type { Told } from "../../wire.gen";
import { type Beat, isSuspense } from "./beats";

const flick = (at: number): Voice => ({
  wave: "noise",
  frequency: 1600,
  to: 3400,
  at,
  duration: 0.07,
  gain: 0.22,
});
const drum = (at: number): Voice => ({ wave: "sine", frequency: 130, to: 55, at, duration: 0.25, gain: 0.5 });

const BOOM: Recipe = [drum(0), { wave: "noise", frequency: 500, to: 80, duration: 0.7, gain: 0.4 }];
const FANFARE = pluck([220, 330, 440, 523, 659], 0.11, 1);
const VERDICT = [drum(0), ...pluck([294, 415], 0.12, 0.7)];

/** Every phone at a table plays the same, so a sound gives nothing away. */
const SOUNDS: Partial<Record<Told["kind"], Recipe>> = {
  deal: [0, 0.08, 0.16, 0.24, 0.32].map(flick),
  reveal: [flick(0), ...pluck([330, 392, 494], 0.06, 0.5)],
  vote: [drum(0), drum(0.22)],
  tally: VERDICT,
  aim: pluck([659], 0, 0.12),
  take: [flick(0)],
  exchange: [flick(0), flick(0.13)],
  end: [...BOOM, ...FANFARE],
};

/** Where a vote and an ending are told in beats, their events only open the telling. */
const OPENINGS = { ...SOUNDS, tally: [drum(0)], end: BOOM };

function soundOf(beat: Beat, before: Beat): Recipe | undefined {
  if (beat.name === "count")
    return beat.step ? [flick(0), ...pluck([220 + 30 * beat.step], 0, 0.3)] : undefined;
  if (beat.name === "hunt") return pluck([440], 0, 0.06);
  if (isSuspense(beat)) return undefined;
  if (isSuspense(before)) return FANFARE;
  return before.name === "count" ? VERDICT : undefined;
}

export function useSounds(onEvents: TableProps["onEvents"], beat: Beat, inBeats: boolean) {
  useEffect(
    () =>
      onEvents((events) => {
        const sounds = (events as Told[]).map(({ kind }) => (inBeats ? OPENINGS : SOUNDS)[kind]);
        play(sounds.filter(Boolean).pop() ?? []);
      }),
    [onEvents, inBeats],
  );
  const before = useRef(beat);
  useEffect(() => {
    const sound = soundOf(beat, before.current);
    before.current = beat;
    if (sound) play(sound);
  }, [beat.name, beat.step]);
}
