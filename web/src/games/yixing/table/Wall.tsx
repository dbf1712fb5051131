import { useSize } from "../../../kit/ui/useSize";
import type { Board } from "../wire.gen";
import "./tokens.css";
import "./styles/wall.css";

/** The wall is shown as low from this many tiles. */
export const LOW_WALL = 12;
const STACKS = 72;
/** Tiles are drawn clockwise. */
const EDGES = ["bottom", "left", "top", "right"] as const;

/** What is left of the wall: `left` tiles, after `replaced` were taken from its back. */
export function wallOf({ tiles_left: left, seats }: Board) {
  const kongs = seats.flatMap(({ sets }) => sets).filter(({ tiles }) => tiles.length === 4);
  return { left, replaced: kongs.length + seats.flatMap(({ flowers }) => flowers).length };
}

/** The wall round the edge of its parent, in stacks of two. It is decoration: the count is in words elsewhere. */
export function Wall({ left, replaced }: ReturnType<typeof wallOf>) {
  const [ref, { width, height }] = useSize();
  const end = Math.max(left, 2 * STACKS - replaced);
  const tilesIn = (stack: number) =>
    Math.max(0, Math.min(end, 2 * stack + 2) - Math.max(end - left, 2 * stack));
  // Stacks are the same length on every edge.
  const across = Math.round(((STACKS / 2) * width) / (width + height || 1));
  const starts = [0, across, STACKS / 2, STACKS / 2 + across, STACKS];
  const stacks = Array.from({ length: STACKS }, (_, stack) => <i key={stack} data-tiles={tilesIn(stack)} />);
  return (
    <div ref={ref} class="yx-stacks" aria-hidden="true">
      {EDGES.map((edge, at) => (
        <div key={edge} data-edge={edge}>
          {stacks.slice(starts[at], starts[at + 1])}
        </div>
      ))}
    </div>
  );
}
