import type { Bow } from "./bows";
import { toward, written } from "./hexes";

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
