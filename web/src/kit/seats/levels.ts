/** The levels that each of Parlor's own games offers. */
export const LEVELS = ["easy", "normal", "hard"] as const;
