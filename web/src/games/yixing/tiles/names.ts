/** The spoken name of a tile. */
export function tileName(tile: string): string {
  return tile;
}
