import type { Board, Goal } from "../wire.gen";

/** Whether a weapon has a goal that counts. */
export const hasGoal = (weapon: string, { goals, weapons }: Pick<Board, "goals" | "weapons">) =>
  goals && !weapons.some((kind) => kind.weapon === weapon && kind.goalless);

/** Progress toward a goal, in a few characters. */
export const goalTally = ({ have, need, met }: Goal) => (met ? "✓" : need ? `${have}/${need}` : "✕");
