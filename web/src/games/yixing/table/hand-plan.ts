import type { Screen } from "./geometry";
import type { Place } from "./places";

/** The drawn tile's distance from the rest, and the size of the sets beside them, in tile widths. */
const APART = 0.25;
export const SET_SCALE = 0.7;
/** From one row of the hand to the next, in tile widths. */
const ROW_PITCH = 1.52;
/** A hand of up to this many tiles never takes a second row. */
const ONE_ROW = 7;

/** A tile's place from the hand's bottom left, in whole pixels, since a fraction would blur it. */
export interface Spot {
  left: number;
  up: number;
}

/** The near hand in a box of this width: its tiles' size, its own width, and each tile's place. */
export function planHand({ sets }: Place, screen: Screen, room: number) {
  const slots = 14 - 3 * sets.length;
  const rows = slots > ONE_ROW ? screen.handRows : 1;
  const columns = Math.ceil(slots / rows);
  const beside = screen.wide ? sets.reduce((sum, set) => sum + (set.tiles.length + 0.4) * SET_SCALE, 0) : 0;
  const size = Math.min(screen.handTile, Math.floor((room / (columns + APART + beside)) * 4) / 4);
  return {
    size,
    rows,
    width: (columns + APART) * size,
    placeOf: (index: number, drawn: boolean): Spot => ({
      left: Math.round(((index % columns) + (drawn ? APART : 0)) * size),
      up: Math.round((rows - 1 - Math.floor(index / columns)) * ROW_PITCH * size),
    }),
    /** The index of the tile at a point, measured as a spot is. */
    indexAt(left: number, up: number) {
      const column = Math.max(0, Math.min(columns - 1, Math.floor(left / size)));
      return column + (rows > 1 && up < ROW_PITCH * size ? columns : 0);
    },
  };
}
