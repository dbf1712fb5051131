import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { lookOf } from "../../../kit/seats/looks";
import type { CellBoard } from "../wire.gen";
import { hexagon, middleOf, RADIUS, ringOf, type Spot, spotIn } from "./hexes";
import "./styles/island.css";

const LAND = hexagon(RADIUS - 3);
const SHALLOWS = hexagon(RADIUS + 3);
const WAVES = "M-15-5q5-5 10 0t10 0 10 0M-15 5q5-5 10 0t10 0 10 0";
const PALM = "M1 10q2-8-1-15m0 0q-6-4-10 2m10-2q6-4 10 2M0-5q-2-6-7-6m7 6q3-6 8-5";
const BEACON = "M-6 13-4-5h8l2 18zM-5-5v-6l5-4 5 4v6M-9-9h-6M9-9h6M-5 4h10";
/** Covers a cell and its cliff. */
const VEIL_RADIUS = 31;
const MARGIN = 5;
/** Smaller pieces have room for their number alone. */
const SYMBOL_FROM = 13;

/** The cell that each seat's piece is on, or null. */
export type Pieces = readonly (number | null)[];

/** Where a seat's piece is drawn. */
export function spotOf(cells: CellBoard[], pieces: Pieces, seat: number): Spot | undefined {
  const cell = cells[pieces[seat] ?? -1];
  const crowd = pieces.flatMap((on, other) => (on === pieces[seat] ? [other] : []));
  return cell && spotIn(middleOf(cell), crowd.indexOf(seat), crowd.length);
}

function Cell({ cell, index }: { cell: CellBoard; index: number }) {
  const { x, y } = middleOf(cell);
  const ring = ringOf(cell);
  const marked = cell.state === "marked";
  return (
    <g class="di-cell" transform={`translate(${x} ${y})`} data-cell={index} data-state={cell.state}>
      <path class="di-ripple" d={WAVES} />
      <g class="di-land" data-ring={ring}>
        <polygon class="di-cliff" points={LAND} transform="translate(0 3)" />
        <polygon class="di-ground" points={LAND} />
        {marked && <path class="di-flood" d={WAVES} />}
        {ring === 0 && <path class="di-sketch" d={BEACON} />}
        {!marked && ring > 0 && index % 4 === 1 && <path class="di-sketch" d={PALM} />}
      </g>
    </g>
  );
}

function Land({ cells }: { cells: CellBoard[] }) {
  return (
    <>
      <g class="di-shallows">
        {cells.map(middleOf).map(({ x, y }, index) => (
          <polygon key={index} points={SHALLOWS} transform={`translate(${x} ${y + 1})`} />
        ))}
      </g>
      {cells.map((cell, index) => (
        <Cell key={index} cell={cell} index={index} />
      ))}
    </>
  );
}

/** Outlines some cells, and dims the others that are still above water. */
export function Lighting({ cells, lit }: { cells: CellBoard[]; lit: readonly number[] }) {
  const outline = (wanted: boolean) =>
    cells
      .filter(({ state }, index) => state !== "sunk" && lit.includes(index) === wanted)
      .map(middleOf)
      .map(({ x, y }) =>
        wanted ? `M${hexagon(RADIUS - 3, x, y)}z` : `M${hexagon(VEIL_RADIUS, x, y + 1.4)}z`,
      )
      .join("");
  if (lit.length === 0) return null;
  return (
    <>
      <path class="di-unlit" d={outline(false)} />
      <path class="di-lit" d={outline(true)} />
    </>
  );
}

function Piece({ seat, spot, mine }: { seat: number; spot: Spot; mine: boolean }) {
  const { fill, ink, symbol } = lookOf(seat);
  const roomy = spot.radius >= SYMBOL_FROM;
  return (
    <g
      class="di-piece"
      data-piece={seat}
      data-mine={mine}
      style={{ transform: `translate(${spot.x}px, ${spot.y}px) scale(${spot.radius / 12})` }}
    >
      <circle r="11.2" fill={fill} />
      {roomy && <path d={symbol} fill={ink} transform="translate(-9 -4) scale(0.34)" />}
      <text x={roomy ? 4.3 : 0} y={roomy ? 4.7 : 6} fill={ink} font-size={roomy ? 13 : 17}>
        {seat + 1}
      </text>
    </g>
  );
}

interface IslandProps {
  /** The centre is the cell at 0, 0. */
  cells: CellBoard[];
  pieces: Pieces;
  /** What the picture shows, for a screen reader. */
  label: string;
  /** The seat whose piece is ringed. */
  me?: number | null;
  /** Drawn between the land and the pieces. */
  ground?: ComponentChildren;
  /** Drawn on top, in the units of `middleOf` and `spotOf`. */
  children?: ComponentChildren;
}

/** The island and its pieces, as wide as its parent. It brings no sea: put it on `var(--di-sea)`. */
export function Island({ cells, pieces, label, me, ground, children }: IslandProps) {
  const land = useMemo(() => <Land cells={cells} />, [cells]);
  const middles = cells.map(middleOf);
  const across = Math.max(...middles.map(({ x }) => Math.abs(x))) + RADIUS + MARGIN;
  const down = Math.max(...middles.map(({ y }) => Math.abs(y))) + RADIUS + MARGIN;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing that may hold buttons.
    <svg
      class="di-island"
      viewBox={`${-across} ${-down} ${2 * across} ${2 * down}`}
      role="group"
      aria-label={label}
    >
      {land}
      <g class="di-layer">{ground}</g>
      <g class="di-layer">
        {pieces.map((_, seat) => {
          const spot = spotOf(cells, pieces, seat);
          return spot && <Piece key={seat} seat={seat} spot={spot} mine={seat === me} />;
        })}
      </g>
      <g class="di-layer">{children}</g>
    </svg>
  );
}
