import { tilesOf } from "../tiles/notation";

// Win and Pass are at opposite ends.
const VERBS = ["win", "kong", "pung", "chow", "draw", "decline", "pass"] as const;

/** The legal actions that have a button, in their order on screen. */
export function claimsIn(legal: string[]) {
  return VERBS.flatMap((verb) =>
    legal
      .filter((action) => action.startsWith(verb))
      .map((action) => ({ action, verb, tiles: tilesOf(action) })),
  );
}
