// The ways that arrows take between pieces.
import { distance, meanOf, type Point, toward } from "./hexes";
import type { Layout, Spot } from "./layout";

/** A bowed line from one piece's rim to another's. */
export interface Bow {
  start: Point;
  control: Point;
  end: Point;
  middle: Point;
  /** The radius of the smaller piece. */
  size: number;
}

/** Multiples of the least bend that shows an arrow, to one side and the other. The first that is clear is taken. */
const BENDS = [1, -1, 1.6, -1.6, 2.4, -2.4, 3.4, -3.4];
/** In radii: how far a line keeps from the middle of a piece that it passes. */
const BERTH = 1.5;
/** Where along a line that is checked. */
const SAMPLES = [0.2, 0.35, 0.5, 0.65, 0.8];

const between = (a: Point, b: Point, share: number) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

function bent(from: Spot, to: Spot, times: number): Bow {
  const size = Math.min(from.radius, to.radius);
  const length = distance(from, to);
  const half = meanOf([from, to]);
  const aside = { x: half.x + to.y - from.y, y: half.y + from.x - to.x };
  const inward = from.home === to.home && distance(half, from.home) > 1 ? from.home : aside;
  const control = toward(half, inward, times * Math.max(0.14 * length, 3.7 * size - 0.55 * length));
  const start = toward(from, control, 0.8 * from.radius);
  const end = toward(to, control, to.radius);
  return { start, control, end, middle: meanOf([start, control, control, end]), size };
}

/** How deep a line cuts into the berths of some points. */
function crowding({ start, control, end, size }: Bow, others: Point[]) {
  const along = SAMPLES.map((share) =>
    between(between(start, control, share), between(control, end, share), share),
  );
  const depths = others.flatMap((other) => along.map((point) => BERTH * size - distance(point, other)));
  return depths.reduce((sum, depth) => sum + Math.max(0, depth), 0);
}

/** The line between two seats' pieces that best keeps off the other pieces, and off the `links` that are drawn already. */
export function bowOf(layout: Layout, seat: number, other: number, links: Bow[] = []): Bow | undefined {
  const [from, to] = [layout.spots[seat], layout.spots[other]];
  if (!from || !to || from === to) return undefined;
  const others = layout.spots.flatMap((spot) => (spot && spot !== from && spot !== to ? [spot] : []));
  const obstacles = [...others, ...links.map(({ middle }) => middle)];
  const bows = BENDS.map((times) => bent(from, to, times));
  const depths = bows.map((bow) => crowding(bow, obstacles));
  return bows[depths.indexOf(Math.min(...depths))];
}
