// Short notation, in which "123m" is the tiles 1m, 2m and 3m.

/** The tiles in a text, such as a set or the action "chow 123m". */
export const tilesOf = (text: string): string[] =>
  (text.match(/\d+[mpszf]/g) ?? []).flatMap((run) =>
    [...run.slice(0, -1)].map((rank) => rank + run.slice(-1)),
  );

/** Tiles as a text, in the order given. */
export const spell = (tiles: string[]) => tiles.join("").replace(/([mpsz])(?=\d\1)/g, "");

const order = (tile: string) => "mpszf".indexOf(tile.charAt(1)) * 10 + Number(tile.charAt(0));

/** In the order of a hand: by suit, and then by rank. */
export const sorted = (tiles: string[]) => [...tiles].sort((a, b) => order(a) - order(b));
