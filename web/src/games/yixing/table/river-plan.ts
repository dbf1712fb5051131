import type { Dimensions } from "../../../kit/ui/useSize";
import { type Screen, TALL, widest } from "./geometry";

/** The space between two tiles of a river, and round them, in pixels. */
const RIVER_GAP = 1;
const RIVER_PADDING = 2;
/** The space between two rivers, in units. */
const BETWEEN_RIVERS = 6;
/** However large the tiles, a river shows this many. */
const FEWEST_SHOWN = 6;

/** A river's tiles, counted. */
export interface Grid {
  columns: number;
  rows: number;
}

/** How many discards to keep room for. It grows in steps, so that the rivers seldom move. */
export const roomFor = (discards: number) => Math.max(FEWEST_SHOWN, Math.ceil(discards / 3) * 3);

/** How many of this size fit in a length, and the length of so many. */
const within = (length: number, size: number) =>
  Math.max(0, Math.floor((length - 2 * RIVER_PADDING + RIVER_GAP) / (size + RIVER_GAP)));
const lengthOf = (count: number, size: number) => count * (size + RIVER_GAP) - RIVER_GAP + 2 * RIVER_PADDING;

/** Lays out rivers for `need` tiles of one size: `across` at the top and bottom, and `along` at the sides. */
function arrange(
  { width, height }: Dimensions,
  { centre, wide, large, unit }: Screen,
  tile: number,
  need: number,
) {
  const gap = BETWEEN_RIVERS * unit;
  const tall = tile * TALL;
  // The tile in the centre is larger than those round it.
  const centreHeight =
    centre.height && Math.max(Math.min(centre.height, height * 0.4), tile * (wide ? 2 : 1.8));
  const enough = (others: number) => Math.ceil(need / Math.max(1, others));
  if (wide) {
    // The side rivers run the whole height, and the centre lies between the other two.
    const rows = within(height, tall);
    const along = { rows, columns: Math.max(3, enough(rows)) };
    const between = width - 2 * (lengthOf(along.columns, tile) + gap);
    const across = {
      columns: within(between, tile),
      rows: within((height - centreHeight) / 2 - RIVER_GAP, tall),
    };
    return { across, along, fits: between >= centre.width };
  }
  // The top and bottom rivers run the whole width. With large tiles the centre does too, under the side rivers.
  const columns = within(width, tile);
  const across = { columns, rows: enough(columns) };
  const between = height - 2 * (lengthOf(across.rows, tall) + gap);
  const along = large
    ? { columns: within((width - gap) / 2, tile), rows: within(between - centreHeight - gap, tall) }
    : { columns: within((width - centre.width) / 2 - gap, tile), rows: within(between, tall) };
  return { across, along, fits: between >= centreHeight && along.columns > 1 };
}

export const capacity = ({ columns, rows }: Grid) => columns * rows;

/**
 * The rivers in `box`, with the largest tiles that show `need` discards each. Tiles shrink only so far,
 * and a river then shows its latest discards.
 */
export function planRivers(box: Dimensions, screen: Screen, need: number) {
  const shows = (count: number) => (tile: number) => {
    const { across, along, fits } = arrange(box, screen, tile, count);
    return fits && Math.min(capacity(across), capacity(along)) >= count;
  };
  const tile = Math.max(
    widest(screen.riverTile, shows(need)),
    widest(screen.leastRiverTile, shows(FEWEST_SHOWN)),
  );
  let shown = need;
  while (shown > FEWEST_SHOWN && !shows(shown)(tile)) shown--;
  const { across, along } = arrange(box, screen, tile, shown);
  return {
    tile,
    across,
    along,
    sideWidth: lengthOf(along.columns, tile),
    sideHeight: lengthOf(along.rows, tile * TALL),
    endHeight: lengthOf(across.rows, tile * TALL),
  };
}
