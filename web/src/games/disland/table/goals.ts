import type { Goal } from "../wire.gen";

const GOALLESS = ["chainsaw", "molotov"];

/** Whether there is a goal worth a line. */
export const hasGoal = (goals: boolean, weapon: string) => goals && !GOALLESS.includes(weapon);

export const goalTally = ({ have, need, met }: Goal) => (met ? "✓" : need ? `${have}/${need}` : "✕");
