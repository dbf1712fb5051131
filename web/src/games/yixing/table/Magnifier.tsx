import { Tile } from "../tiles/Tile";

/** The hand at a much larger size, in several rows, with the tile under the finger picked out. */
export function Magnifier({ tiles, pointed }: { tiles: string[]; pointed: number }) {
  return (
    <div class="yx-magnifier" aria-hidden="true">
      {tiles.map((tile, index) => (
        <span key={index} class="yx-piece" data-pointed={index === Math.min(pointed, tiles.length - 1)}>
          <Tile tile={tile} />
        </span>
      ))}
    </div>
  );
}
