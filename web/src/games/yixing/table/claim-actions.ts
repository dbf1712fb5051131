// Win and Pass are at opposite ends.
const VERBS = ["win", "kong", "pung", "chow", "draw", "decline", "pass"] as const;

/** The legal actions that have a button, in their order on screen. */
export function claimsIn(legal: string[]) {
  return VERBS.flatMap((verb) =>
    legal
      .filter((action) => action.startsWith(verb))
      .map((action) => {
        const notation = action.split(" ")[1] ?? "";
        const tiles = [...notation.slice(0, -1)].map((rank) => rank + notation.slice(-1));
        return { action, verb, tiles };
      }),
  );
}
