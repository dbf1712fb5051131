import { distance, meanOf, type Point, toward, written } from "./hexes";
import type { Spot } from "./layout";

/** A bowed line from one piece's rim to another's. */
export interface Bow {
  start: Point;
  control: Point;
  end: Point;
  middle: Point;
  /** The radius of the smaller piece. */
  size: number;
}

/**
 * Within a crowd a line bows into the ring, clear of the pieces between. One that goes `over` an alliance's link
 * takes another way, so that both show.
 */
export function bowOf(from: Spot, to: Spot, over = false): Bow {
  const size = Math.min(from.radius, to.radius);
  const length = distance(from, to);
  const half = meanOf([from, to]);
  const aside = { x: half.x + to.y - from.y, y: half.y + from.x - to.x };
  const inward = from.home === to.home && distance(half, from.home) > 1 ? from.home : aside;
  const bend = Math.max(0.12 * length, 3.7 * size - 0.55 * length);
  const neighbours = length < 3.2 * size;
  const control = toward(half, inward, !over ? bend : neighbours ? -1.3 * bend : bend + size);
  const start = toward(from, control, 0.8 * from.radius);
  const end = toward(to, control, to.radius);
  return { start, control, end, middle: meanOf([start, control, control, end]), size };
}

export type ArrowKind = "link" | "command" | "attack" | "offer" | "mutation" | "share" | "broken";

export function Arrow({ bow: { start, control, end, size }, kind }: { bow: Bow; kind: ArrowKind }) {
  const neck = toward(end, control, 0.55 * size);
  const wing = { x: (end.y - neck.y) * 0.7, y: (neck.x - end.x) * 0.7 };
  const line = `M${written(start)}Q${written(control, neck)}`;
  const head = written(
    end,
    ...[1, -1].map((side) => ({ x: neck.x + side * wing.x, y: neck.y + side * wing.y })),
  );
  return (
    <g class="di-arrow" data-arrow={kind} style={{ "--size": `${size}px` }}>
      <path class="di-arrow-edge" d={line} />
      {kind !== "broken" && <polygon points={head} />}
      <path class="di-arrow-line" d={line} />
    </g>
  );
}
