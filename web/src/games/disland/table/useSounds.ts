import { useEffect } from "preact/hooks";
import { play, pluck, type Recipe, type Voice } from "../../../kit/device/sound";
import type { TableProps } from "../../../kit/game";
import type { Told } from "../wire.gen";

const rush = (frequency: number, to: number, duration: number, at = 0): Voice => ({
  wave: "noise",
  frequency,
  to,
  at,
  duration,
  gain: 0.3,
});
const thud: Voice = { wave: "sine", frequency: 150, to: 45, duration: 0.28, gain: 0.55 };

/** The most telling first, since one is played for each batch. All are of public events. */
const SOUNDS: [Told["kind"], Recipe][] = [
  ["ended", pluck([262, 330, 392, 523, 659], 0.12, 1)],
  ["sank", [rush(900, 120, 1.2), thud]],
  ["died", [thud, ...pluck([311, 262, 196], 0.16, 0.6)]],
  ["wounded", [thud]],
  ["attacked", [rush(3200, 600, 0.14), { ...thud, at: 0.1 }]],
  ["voided", [rush(300, 1400, 0.25)]],
  ["mutated", pluck([587, 740, 932, 1175], 0.05, 0.5)],
  ["allied", pluck([392, 494, 587], 0.08, 0.5)],
  ["parted", pluck([466, 330], 0.12, 0.4)],
  ["lapsed", pluck([294], 0, 0.25)],
  ["offered", pluck([440, 554], 0.09, 0.25)],
  ["shown", [rush(1500, 3200, 0.08), ...pluck([349, 440], 0.06, 0.4)]],
  ["moved", [rush(700, 500, 0.06), rush(700, 500, 0.06, 0.16)]],
  ["marked", pluck([196, 208], 0.18, 0.5)],
];

export function useSounds(onEvents: TableProps["onEvents"]) {
  useEffect(
    () =>
      onEvents((events) => {
        const heard = SOUNDS.find(([kind]) => (events as Told[]).some((event) => event.kind === kind));
        if (heard) play(heard[1]);
      }),
    [onEvents],
  );
}
