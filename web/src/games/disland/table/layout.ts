// Where the cells and the pieces are drawn. A crowd stands in a ring, and its cell swells to hold it, as under a lens.
import type { CellBoard } from "../wire.gen";
import { around, cornersOf, distance, meanOf, type Point, RADIUS, ringOf, roomIn, toward } from "./hexes";

/** The cell that each seat's piece is on, or null. */
export type Pieces = readonly (number | null)[];

export interface Tile extends Point {
  corners: Point[];
  /** Its size, as a multiple of an ordinary cell's. */
  scale: number;
}

export interface Spot extends Point {
  radius: number;
  /** The middle of its cell. */
  home: Point;
}

export interface Layout {
  tiles: Tile[];
  /** By seat. */
  spots: (Spot | undefined)[];
  /** How far the island reaches from 0, 0. Swelling does not change it. */
  across: number;
  down: number;
}

/** A piece's radius, by the island's rings. A larger island is drawn smaller, so its pieces take more of a cell. */
const PIECE_SIZES = [13, 13, 17, 21];
/** In radii: between the middles of neighbours in a crowd, and from a piece's middle to its cell's edge. */
const SPACING = 2.7;
const SHORE = 1.2;
/** At 2 the other cells keep their area and grow thin. At 1 they keep their depth, and the island shrinks to fit. */
const LENS_POWER = 1.7;
/** One swelling cell squeezes the next, so each swells more than once. */
const PASSES = 3;

/** In radii: the ring that a crowd stands in, and the room that it needs. */
const ringFor = (count: number) => (count > 1 ? SPACING / 2 / Math.sin(Math.PI / count) : 0);
const roomFor = (count: number) => ringFor(count) + SHORE;

const reachOf = (corners: Point[], middle = meanOf(corners)) =>
  corners.reduce((sum, corner) => sum + distance(middle, corner), 0) / corners.length;

/** Pushes every corner away from one cell, until that has about `room` inside it. */
function swell(shapes: Point[][], cell: number, room: number) {
  const corners = shapes[cell] ?? [];
  const growth = Math.min(room / Math.max(roomIn(corners), 1), 4);
  if (growth <= 1.01) return shapes;
  const middle = meanOf(corners);
  const push = reachOf(corners) ** LENS_POWER * (growth ** LENS_POWER - 1);
  const moved = (point: Point) =>
    toward(middle, point, (distance(middle, point) ** LENS_POWER + push) ** (1 / LENS_POWER));
  return shapes.map((shape) => shape.map(moved));
}

function boundsOf(shapes: Point[][]) {
  const xs = shapes.flat().map(({ x }) => x);
  const ys = shapes.flat().map(({ y }) => y);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    across: (right - left) / 2,
    down: (bottom - top) / 2,
  };
}

export function layOut(cells: Pick<CellBoard, "q" | "r">[], pieces: Pieces): Layout {
  const size = PIECE_SIZES[Math.min(Math.max(...cells.map(ringOf)), PIECE_SIZES.length - 1)] ?? 0;
  const crowdOn = (cell: number | null) => pieces.flatMap((on, seat) => (on === cell ? [seat] : []));
  const held = [...new Set(pieces)].filter((cell) => cell !== null).sort((a, b) => b - a);

  let shapes = cells.map(cornersOf);
  const { across, down } = boundsOf(shapes);
  for (let pass = 0; pass < PASSES; pass++)
    for (const cell of held) shapes = swell(shapes, cell, size * roomFor(crowdOn(cell).length));

  const swollen = boundsOf(shapes);
  const fit = Math.min(across / swollen.across, down / swollen.down);
  const tiles = shapes.map((shape): Tile => {
    const corners = shape.map(({ x, y }) => ({ x: (x - swollen.x) * fit, y: (y - swollen.y) * fit }));
    return { ...meanOf(corners), corners, scale: (roomIn(corners) * 2) / Math.sqrt(3) / RADIUS };
  });
  const spots = pieces.map((cell, seat) => {
    const home = tiles[cell ?? -1];
    if (!home) return undefined;
    const crowd = crowdOn(cell);
    const radius = Math.min(size * fit, roomIn(home.corners) / roomFor(crowd.length));
    // A pair stands on a slant, out of line with the cells on either side.
    const turn = (crowd.indexOf(seat) - (crowd.length === 2 ? 0.3 : 0.5)) / crowd.length;
    return { ...around(home, radius * ringFor(crowd.length), turn), radius, home };
  });
  return { tiles, spots, across, down };
}
