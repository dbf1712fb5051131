import type { CellBoard } from "../wire.gen";

/** From a cell's middle to its corners, in the island's own units, before any cell swells. */
export const RADIUS = 30;

export interface Point {
  x: number;
  y: number;
}

type Place = Pick<CellBoard, "q" | "r">;

/** How many steps a cell is from the centre. */
export const ringOf = ({ q, r }: Place) => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));

export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

/** The point that is `length` from `from`, on the way to `to`. */
export function toward(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The point that is `reach` from `middle`, a share of a full turn clockwise from the top. */
export const around = (middle: Point, reach: number, turn: number): Point => ({
  x: middle.x + reach * Math.sin(2 * Math.PI * turn),
  y: middle.y - reach * Math.cos(2 * Math.PI * turn),
});

export const meanOf = (points: Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** A cell's corners, clockwise. */
export function cornersOf({ q, r }: Place) {
  const middle = { x: RADIUS * Math.sqrt(3) * (q + r / 2), y: RADIUS * 1.5 * r };
  return [0, 1, 2, 3, 4, 5].map((corner) => around(middle, RADIUS, corner / 6));
}

/** For each corner, the direction that points inward from the side that starts there. */
const normalsOf = (corners: Point[]) =>
  corners.map((from, at) => {
    const to = corners[(at + 1) % corners.length] ?? from;
    const length = distance(from, to) || 1;
    return { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  });

/** How far a shape's middle is from its nearest side. */
export function roomIn(corners: Point[]) {
  const middle = meanOf(corners);
  const normals = normalsOf(corners);
  return Math.min(
    ...corners.map(({ x, y }, at) => {
      const normal = normals[at] ?? middle;
      return (middle.x - x) * normal.x + (middle.y - y) * normal.y;
    }),
  );
}

/** A shape with each side moved inward. */
export function inset(corners: Point[], depth: number) {
  const normals = normalsOf(corners);
  return corners.map((corner, at) => {
    const [a = corner, b = corner] = [normals[at], normals[(at || corners.length) - 1]];
    const reach = depth / Math.max(0.5, 1 + a.x * b.x + a.y * b.y);
    return { x: corner.x + (a.x + b.x) * reach, y: corner.y + (a.y + b.y) * reach };
  });
}

/** Points as SVG writes them. */
export const written = (...points: Point[]) =>
  points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
