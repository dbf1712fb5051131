import type { CellBoard } from "../wire.gen";
import { inset, ringOf, written } from "./hexes";
import type { Tile } from "./layout";

const WAVES = "M-15-5q5-5 10 0t10 0 10 0M-15 5q5-5 10 0t10 0 10 0";
const PALM = "M1 10q2-8-1-15m0 0q-6-4-10 2m10-2q6-4 10 2M0-5q-2-6-7-6m7 6q3-6 8-5";
const BEACON = "M-6 13-4-5h8l2 18zM-5-5v-6l5-4 5 4v6M-9-9h-6M9-9h6M-5 4h10";
/** Half the water between two cells, and how far a cliff drops into it. */
const STRAIT = 1.5;
const CLIFF = 3;
/** Half the stroke that rounds a cell's corners. */
const ROUNDING = 1.5;

interface LandProps {
  cells: CellBoard[];
  tiles: Tile[];
}

/** Cells' outlines as one path, each moved inward by `depth`. */
export const outlineOf = (tiles: Tile[], depth: number) =>
  tiles.map(({ corners }) => `M${written(...inset(corners, depth))}z`).join("");

/** It is drawn about its own middle, so that it can glide to a new place and size. */
function Cell({ cell, tile, index }: { cell: CellBoard; tile: Tile; index: number }) {
  const { x, y, scale } = tile;
  const own = tile.corners.map((corner) => ({ x: (corner.x - x) / scale, y: (corner.y - y) / scale }));
  const points = written(...inset(own, STRAIT / scale + ROUNDING));
  const ring = ringOf(cell);
  const marked = cell.state === "marked";
  return (
    <g
      class="di-cell"
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
      data-cell={index}
      data-state={cell.state}
    >
      {cell.state === "sunk" && <path class="di-ripple" d={WAVES} />}
      <g class="di-land" data-ring={ring}>
        <polygon class="di-cliff" points={points} transform={`translate(0 ${CLIFF / scale})`} />
        <polygon class="di-ground" points={points} />
        {marked && <path class="di-flood" d={WAVES} />}
        {ring === 0 && <path class="di-sketch" d={BEACON} transform={`scale(${Math.min(1, 1.3 / scale)})`} />}
        {!marked && ring > 0 && index % 4 === 1 && <path class="di-sketch" d={PALM} />}
      </g>
    </g>
  );
}

export function Land({ cells, tiles }: LandProps) {
  return (
    <>
      <path class="di-shallows" d={outlineOf(tiles, -3)} />
      {tiles.map((tile, index) => {
        const cell = cells[index];
        return cell && <Cell key={index} cell={cell} tile={tile} index={index} />;
      })}
    </>
  );
}

/** Outlines some cells, and dims the others that are still above water. */
export function Lighting({ cells, tiles, lit }: LandProps & { lit: readonly number[] }) {
  if (lit.length === 0) return null;
  const standing = (wanted: boolean) =>
    tiles.filter((_, index) => cells[index]?.state !== "sunk" && lit.includes(index) === wanted);
  return (
    <>
      <path class="di-unlit" d={outlineOf(standing(false), -1)} transform={`translate(0 ${CLIFF / 2})`} />
      <path class="di-lit" d={outlineOf(standing(true), STRAIT + ROUNDING)} />
    </>
  );
}
