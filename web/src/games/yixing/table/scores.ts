/** A score, with a true minus sign. */
export const showScore = (points: number) => String(points).replace("-", "−");

/** A change of score, with its sign. */
export const signed = (points: number) => (points > 0 ? `+${points}` : showScore(points));
