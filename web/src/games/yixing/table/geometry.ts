import type { Box } from "./useBox";

/** A tile's height over its width. */
export const TALL = 1.38;
/** The space between two groups of tiles, in tile widths. */
export const GROUP_GAP = 0.22;
/** The space between two tiles of a river, in pixels. */
const RIVER_GAP = 1;

/** Where a seat is on the screen, in the order of play. */
export const SIDES = ["bottom", "right", "top", "left"] as const;
export type Side = (typeof SIDES)[number];

/** The measures that follow from the size of the whole screen. */
export function planScreen({ width, height }: Box) {
  const wide = width > height * 1.15;
  const scale = wide ? Math.min(width / 680, height / 440) : Math.min(width / 350, height / 660);
  const unit = Math.max(0.9, scale);
  return {
    wide,
    short: wide && height < 500,
    low: wide && height < 300,
    unit,
    // Text grows more slowly than tiles do.
    text: Math.round(12.5 * unit ** 0.65),
    handTile: Math.floor(wide ? Math.min(width / 15.4, height / 9.4) : Math.min(width / 11.5, height / 17)),
    rackTile: Math.floor((wide ? 22 : 21) * unit),
    riverTile: Math.floor((wide ? 26 : 21.5) * unit),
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

/** How many tiles fit across a river. */
export function riverColumns(width: number, tile: number): number {
  return Math.floor((width + RIVER_GAP) / (tile + RIVER_GAP));
}

/** How many whole tiles fit in a river. */
export function riverCapacity(box: Box, tile: number): number {
  return riverColumns(box.width, tile) * Math.floor((box.height + RIVER_GAP) / (tile * TALL + RIVER_GAP));
}
