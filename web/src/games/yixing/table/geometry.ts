import type { Dimensions } from "../../../kit/ui/useSize";

/** A tile's height over its width. */
export const TALL = 1.38;
/** The space between two groups of tiles, in tile widths. */
export const GROUP_GAP = 0.22;
/** The least width of a large tile in the hand, which is that of a finger. */
const FINGER = 44;

/** Where a seat is on the screen, in the order of play. */
export const SIDES = ["bottom", "right", "top", "left"] as const;
export type Side = (typeof SIDES)[number];

function handTile({ width, height }: Dimensions, wide: boolean, large: boolean) {
  if (wide)
    return large ? Math.max(FINGER, height / 6.6) : Math.min(width / 15.4, height / 8.6, (height - 60) / 7.3);
  return large ? Math.max(FINGER, Math.min(width / 7.4, height / 15)) : Math.min(width / 8.6, height / 19);
}

/** The measures that follow from the size of the whole screen, and from the setting of large tiles. */
export function planScreen(box: Dimensions, large: boolean, replaying: boolean) {
  const { width, height } = box;
  const wide = width > height * 1.15;
  const low = replaying && wide && height < 300;
  const scale = wide ? Math.min(width / 680, height / 440) : Math.min(width / 350, height / 660);
  const unit = Math.max(0.9, scale);
  const stacked = !wide && !large;
  return {
    wide,
    short: wide && height < 500,
    low,
    large,
    unit,
    // Text grows more slowly than tiles do.
    text: Math.round((large ? 16 : 13) * unit ** 0.65),
    handRows: large && !wide ? 2 : 1,
    handTile: Math.floor(Math.min(handTile(box, wide, large), wide ? width / 14.25 : width)),
    rackTile: Math.floor((large ? 34 : 29) * unit),
    riverTile: Math.floor(large ? 40 * unit : Math.max(30, 29 * unit)),
    leastRiverTile: large && !low ? Math.floor(Math.max(27, 20 * unit)) : 12,
    /** The least that the rivers leave for the centre, and whether its words go under its tile. */
    centre: { stacked, width: (stacked ? 74 : 190) * unit, height: low ? 0 : (stacked ? 96 : 46) * unit },
  };
}

export type Screen = ReturnType<typeof planScreen>;

/** The widest tile, up to `limit` pixels, that fits. */
export function widest(limit: number, fits: (tile: number) => boolean): number {
  let tile = limit;
  while (tile > 1 && !fits(tile)) tile -= 0.5;
  return tile;
}

/** The height of groups of tiles that wrap like words within `width`; Infinity if one is too long. */
export function flowHeight(groups: number[], tile: number, width: number): number {
  const gap = tile * GROUP_GAP;
  let rows = 0;
  let used = Number.POSITIVE_INFINITY;
  for (const count of groups) {
    const length = count * tile;
    if (length > width) return Number.POSITIVE_INFINITY;
    used += gap + length;
    if (used > width) {
      rows++;
      used = length;
    }
  }
  return rows && rows * tile * TALL + (rows - 1) * gap;
}
