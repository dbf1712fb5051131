import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hush } from "../../kit/device/speech";
import { emitter } from "../../kit/emitter";
import type { Narrator } from "../../kit/game";
import { REPLY_MS } from "../../kit/talk/pacing";
import { layers } from "../../kit/ui/notices";
import type { Move } from "./moment";
import { indexOf, saidBefore, type Timeline } from "./timeline";

const STEP_MS = 900;
/** The time to read the last of a step's statements. */
const READING_MS = 1000;

/** Tells a step's events to the game's screen, when it is reached from the step before. A jump ends all speech. */
function useEvents(timeline: Timeline, index: number) {
  const [told] = useState(emitter<unknown[]>);
  const last = useRef({ timeline, index });
  useLayoutEffect(() => {
    const stepped = last.current.timeline === timeline && last.current.index === index - 1;
    last.current = { timeline, index };
    const events = timeline.frames[index]?.events;
    if (!stepped) hush();
    else if (events) told.emit(events);
  }, [timeline, index]);
  return told.listen;
}

function useKeys(actions: Record<string, () => void>) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.altKey || event.ctrlKey || event.metaKey || layers.peek().length) return;
      const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
      const sideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
      // A study's charts and choices have keys of their own. Its buttons and links have none.
      if (within(".replay-study") && !(sideways && within("button, a"))) return;
      if (!sideways && within("select")) return;
      if (event.key === " " && within("button, a")) return;
      const action = actions[event.key];
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    };
    // Ahead of the game's screen, which has its own use for these keys in play.
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  });
}

export function usePlayback(
  timeline: Timeline,
  step: number | undefined,
  move: Move,
  narrator: Narrator,
  speed: number,
) {
  const { frames } = timeline;
  const index = indexOf(timeline, step);
  const last = frames.length - 1;
  const [playing, setPlaying] = useState(false);
  const show = (to: number) => move({ step: frames[Math.max(0, Math.min(to, last))]?.step });
  const seek = (to: number) => {
    setPlaying(false);
    show(to);
  };
  useEffect(() => {
    if (!playing) return;
    if (index === last) return setPlaying(false);
    const statements = saidBefore(timeline, index + 1) - saidBefore(timeline, index);
    const talking = statements && statements * REPLY_MS + READING_MS;
    const timer = setTimeout(() => show(index + 1), (STEP_MS + talking) / speed);
    return () => clearTimeout(timer);
  }, [playing, timeline, index, speed]);

  const turns = frames.map(({ position }) => narrator.turn(position.view, position.scene));
  const starts = turns.flatMap((turn, at) => (turn === turns[at - 1] ? [] : [at]));
  const moves = {
    back: () => seek(index - 1),
    forward: () => seek(index + 1),
    turnBack: () => seek(starts.filter((start) => start < index).pop() ?? 0),
    turnForward: () => seek(starts.find((start) => start > index) ?? last),
    toggle() {
      if (!playing) show(index === last ? 0 : index + 1);
      setPlaying(!playing);
    },
  };
  useKeys({
    ArrowLeft: moves.back,
    ArrowRight: moves.forward,
    ArrowUp: moves.turnBack,
    ArrowDown: moves.turnForward,
    Home: () => seek(0),
    End: () => seek(last),
    " ": moves.toggle,
  });
  const pause = () => setPlaying(false);
  return {
    ...moves,
    index,
    last,
    frame: frames[index] ?? frames[0],
    playing,
    seek,
    pause,
    onEvents: useEvents(timeline, index),
    takeNews: useCallback(() => saidBefore(timeline, index), [timeline, index]),
  };
}

export type Playback = ReturnType<typeof usePlayback>;
