import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { reducedMotion } from "../../../kit/device/media";
import { play, pluck, type Recipe, type Voice } from "../../../kit/device/sound";
import type { TableProps } from "../../../kit/game";
import type { Board, Told } from "../wire.gen";
import { activeMove } from "./scene";

const flick = (at: number): Voice => ({
  wave: "noise",
  frequency: 1600,
  to: 3400,
  at,
  duration: 0.07,
  gain: 0.22,
});
const drum = (at: number): Voice => ({ wave: "sine", frequency: 130, to: 55, at, duration: 0.25, gain: 0.5 });

/** Every phone at a table plays the same, so a sound gives nothing away. */
const SOUNDS: Partial<Record<Told["kind"], Recipe>> = {
  deal: [0, 0.08, 0.16, 0.24, 0.32].map(flick),
  reveal: [flick(0), ...pluck([330, 392, 494], 0.06, 0.5)],
  vote: [drum(0), drum(0.22)],
  tally: [drum(0), ...pluck([294, 415], 0.12, 0.7)],
  aim: pluck([659], 0, 0.12),
  take: [flick(0)],
  exchange: [flick(0), flick(0.13)],
  end: [
    drum(0),
    { wave: "noise", frequency: 500, to: 80, duration: 0.7, gain: 0.4 },
    ...pluck([220, 330, 440, 523, 659], 0.11, 1),
  ],
};

export function useSounds(onEvents: TableProps["onEvents"]) {
  useEffect(
    () =>
      onEvents((events) => {
        const sounds = (events as Told[]).map(({ kind }) => SOUNDS[kind]).filter(Boolean);
        play(sounds.pop() ?? []);
      }),
    [onEvents],
  );
}

function carry(courier: Element | undefined, from: Element, to: Element) {
  const at = (element: Element, opacity: number, offset: number) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return {
      transform: `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%)`,
      opacity,
      offset,
      easing: "ease-in-out",
    };
  };
  courier?.animate([at(from, 0, 0), at(from, 1, 0.12), at(to, 1, 0.8), at(to, 0, 1)], 950);
}

/** As a move resolves, sends the eye to its target, or a card each way. */
export function useFlights(root: RefObject<HTMLElement>, board: Board) {
  const move = activeMove(board);
  const resolved = move?.done ? `${board.game}/${board.round}/${move.seat}` : "";
  useEffect(() => {
    if (!resolved || !move || reducedMotion.peek()) return;
    const find = (selector: string) => root.current?.querySelector(selector);
    const mover = find(`[data-seat="${move.seat}"]`);
    const other = find(move.place === null ? `[data-seat="${move.target}"]` : `[data-place="${move.place}"]`);
    const [eye, given, taken] = find(".ol-couriers")?.children ?? [];
    if (!mover || !other) return;
    carry(move.verb === "peek" ? eye : given, mover, other);
    if (move.verb !== "peek") carry(taken, other, mover);
  }, [resolved]);
}
