import { nameOf } from "../pieces/names";
import type { Board } from "../wire.gen";
import { t } from "./texts";

/** The parts of a turn, each with the steps that belong to it. */
const PHASES: [name: () => string, steps: Board["step"][]][] = [
  [() => t("phase_choose"), ["placing", "choosing", "revealing"]],
  [() => t("phase_mutate"), ["declaring", "mutating", "commanding"]],
  [() => nameOf("negotiate"), ["offering", "answering"]],
  [() => nameOf("attack"), ["attacking"]],
  [() => nameOf("move"), ["moving", "parting"]],
  [() => t("phase_damage"), ["damaging"]],
  [() => t("phase_sink"), ["sinking", "marking"]],
];

/** How far the turn has come. */
export function Phases({ step }: { step: Board["step"] }) {
  return (
    <ol class="di-phases" aria-hidden="true">
      {PHASES.map(([name, steps], index) => (
        <li key={index} data-now={steps.includes(step)}>
          {name()}
        </li>
      ))}
    </ol>
  );
}
