import type { CellBoard } from "../wire.gen";

/** From a cell's middle to its corners, in the island's own units. */
export const RADIUS = 30;

export interface Point {
  x: number;
  y: number;
}

type Place = Pick<CellBoard, "q" | "r">;

export const middleOf = ({ q, r }: Place): Point => ({
  x: RADIUS * Math.sqrt(3) * (q + r / 2),
  y: RADIUS * 1.5 * r,
});

/** How many steps a cell is from the centre. */
export const ringOf = ({ q, r }: Place) => Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));

export const hexagon = (radius: number, x = 0, y = 0) =>
  [0, 1, 2, 3, 4, 5]
    .map((corner) => (corner * Math.PI) / 3)
    .map(
      (angle) => `${(x + radius * Math.sin(angle)).toFixed(1)},${(y + radius * Math.cos(angle)).toFixed(1)}`,
    )
    .join(" ");

/** The rows that one to eight pieces stand in. A crowd spills over its cell rather than shrink. */
const ROWS = [[1], [2], [1, 2], [2, 2], [2, 1, 2], [3, 3], [2, 3, 2], [3, 2, 3]];
const SIZES = [17, 13, 12.5];
const CROWDED_SIZE = 12;

export interface Spot extends Point {
  radius: number;
}

/** Where the piece at `index` of `count` stands, around a cell's middle. */
export function spotIn(middle: Point, index: number, count: number): Spot {
  const rows = ROWS[count - 1] ?? [count];
  const radius = SIZES[count - 1] ?? CROWDED_SIZE;
  const rise = radius * (rows[0] === rows[1] ? 2 : 1.75);
  const spots = rows.flatMap((length, row) =>
    Array.from({ length }, (_, place) => ({
      x: middle.x + (place - (length - 1) / 2) * radius * 2,
      y: middle.y + (row - (rows.length - 1) / 2) * rise,
    })),
  );
  return { ...(spots[index] ?? middle), radius };
}
