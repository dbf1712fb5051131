import type { Goal } from "../wire.gen";

/** Progress toward a goal, in a few characters. */
export const goalTally = ({ have, need, met }: Goal) => (met ? "✓" : need ? `${have}/${need}` : "✕");
