import type { Theme } from "../wire.gen";

/** The themes of decisions in play. */
export const MOVE_THEMES: Theme[] = ["widest", "call", "minimum", "pattern", "defence"];
export const THEMES: Theme[] = [...MOVE_THEMES, "waits", "flowers"];
export const GRADES = 3;
