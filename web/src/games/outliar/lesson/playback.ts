import { signal } from "@preact/signals";
import { emitter } from "../../../kit/emitter";
import { applyPatch } from "../../../kit/transport/patch";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { opening, type Step, stepsAfter } from "./script.gen";

const stepsOf = (answers: string[]) => stepsAfter[answers.join()];

/** Whether the script has a path for these answers. */
export const isPath = (value: unknown): value is string[] =>
  Array.isArray(value) && Array.isArray(stepsOf(value));

/** Where some answers lead, once every pause is over. */
const tableAfter = (answers: string[]) =>
  answers
    .flatMap((_, at) => stepsOf(answers.slice(0, at + 1)) ?? [])
    .reduce((table, { patch }) => applyPatch(table, patch), opening);

/** Stands in for a table, by playing the updates that the rules wrote down for each answer. */
export function playback(earlier: string[], onAnswer: (answers: string[]) => void) {
  const table = signal(tableAfter(earlier));
  const events = emitter<unknown[]>();
  let answers = earlier;
  let heard = earlier.length ? (table.peek().talk?.said.length ?? 0) : 0;
  let timer: number | undefined;

  function play([step, ...later]: Step[]) {
    if (!step) return;
    table.value = applyPatch(table.peek(), step.patch);
    events.emit(step.events);
    timer = window.setTimeout(() => play(later), step.rest);
  }

  return {
    table,
    async act(action: string) {
      const steps = table.peek().prompt && stepsOf([...answers, action]);
      if (!steps) return false;
      answers = [...answers, action];
      onAnswer(answers);
      play(steps);
      return true;
    },
    onEvents: events.listen,
    takeNews({ talk }: Snapshot) {
      const from = heard;
      heard = talk?.said.length ?? 0;
      return from;
    },
    stop: () => clearTimeout(timer),
  };
}
