// Where a reaction's disc goes, in plain geometry.
import { type Box, overlap } from "../../kit/ui/boxes";

/** A disc's middle and width, and the direction of its tail in radians. One that lies on its sender has no tail. */
export interface Spot {
  x: number;
  y: number;
  size: number;
  tail?: number;
}

export interface Surroundings {
  room: Box;
  /** What must stay in sight: controls, and other reactions. */
  needed: Box[];
  /** What had better: names, numbers and other faces. */
  wanted: Box[];
}

const DIRECTIONS = 16;
/** How far from its sender a disc may be. The first is the tail's length. */
const GAPS = [6, 20, 34];
/** The shares of its full size that a disc may have, and its least when it lies on its sender. */
const SCALES = [1, 0.8, 0.62];
const LEAST_SCALE = 0.5;
/** What a pixel of gap, a pixel of lost width, and hanging below cost, in square pixels of what is wanted. */
const COSTS = { gap: 40, shrunk: 40, downward: 60 };

export const boxOf = ({ x, y, size }: Spot): Box => ({
  left: x - size / 2,
  top: y - size / 2,
  right: x + size / 2,
  bottom: y + size / 2,
});

const covered = (spot: Spot, boxes: Box[]) => boxes.reduce((sum, box) => sum + overlap(boxOf(spot), box), 0);

/** Whether a spot is within the room, and covers nothing that is needed. */
export const isClear = (spot: Spot, { room, needed }: Surroundings) =>
  covered(spot, [room]) > spot.size ** 2 - 1 && covered(spot, needed) === 0;

/** The clear spot around the sender that hides least. If there is none, the disc lies on the sender itself. */
export function spotBy(sender: Box, fullSize: number, around: Surroundings): Spot {
  const [x, y] = [(sender.left + sender.right) / 2, (sender.top + sender.bottom) / 2];
  const [across, down] = [sender.right - x, sender.bottom - y];
  const lying = Math.max(LEAST_SCALE * fullSize, Math.min(fullSize, 2 * across, 2 * down));
  let best: { spot: Spot; cost: number } = { spot: { x, y, size: lying }, cost: Infinity };
  for (const size of SCALES.map((scale) => scale * fullSize)) {
    for (const gap of GAPS) {
      for (let turn = 0; turn < DIRECTIONS; turn++) {
        const angle = (2 * Math.PI * turn) / DIRECTIONS;
        const [dx, dy] = [
          Math.cos(angle) * (across + gap + size / 2),
          Math.sin(angle) * (down + gap + size / 2),
        ];
        const spot = { x: x + dx, y: y + dy, size, tail: Math.atan2(-dy, -dx) };
        const cost =
          covered(spot, around.wanted) +
          COSTS.gap * gap +
          COSTS.downward * Math.sin(angle) +
          COSTS.shrunk * (fullSize - size);
        if (cost < best.cost && isClear(spot, around)) best = { spot, cost };
      }
    }
  }
  return best.spot;
}
