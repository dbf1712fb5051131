import { type Box, overlap } from "../ui/boxes";

/** Something that a bubble should not cover, and what it costs to cover a square pixel of it. */
export interface Obstacle extends Box {
  cost: number;
}

/** Where a bubble goes. Its tail leaves it `tailAt` from its left edge, and is `tail` long. */
export interface Place extends Box {
  side: "above" | "below";
  tailAt: number;
  tail: number;
}

const TAIL = 5;
/** A tail may cross one row of seats. */
const LONGEST_TAIL = 96;
const MARGIN = 4;
/** How near the tail may come to a bubble's rounded end. */
const CORNER = 16;
/** The cost of a pixel of tail, and of moving a bubble that is being read. */
const TAIL_COST = 22;
const MOVE_COST = 6000;
const OUTSIDE_COST = 100;

/** What it costs to cover a square pixel of a seat, of another bubble, and of what the player needs. */
export const COSTS = { seat: 0.6, bubble: 10, needed: 20 };
/** Fewer square pixels than this are only a graze. */
const GRAZE = 500;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

interface Size {
  width: number;
  height: number;
}

/** Over or under the seat: against it, or else past an obstacle, on a longer tail. */
function candidates({ width, height }: Size, seat: Box, room: Box, obstacles: Box[]): Place[] {
  const middle = (seat.left + seat.right) / 2;
  const lefts = [middle - width / 2, seat.left, seat.right - width, middle - CORNER, middle + CORNER - width];
  const edges = [seat, ...obstacles];
  const below = edges.map(({ bottom }) => bottom + TAIL).filter((top) => top >= seat.bottom + TAIL);
  const above = edges.map(({ top }) => top - TAIL - height).filter((top) => top <= seat.top - TAIL - height);
  return [...new Set([...below, ...above])].flatMap((wanted) =>
    lefts.map((each): Place => {
      const left = clamp(each, room.left + MARGIN, room.right - MARGIN - width);
      const top = wanted < room.top && wanted > room.top - 2 * TAIL ? room.top : wanted;
      const under = top > seat.top;
      return {
        left,
        top,
        right: left + width,
        bottom: top + height,
        side: under ? "below" : "above",
        tailAt: clamp(middle - left, CORNER, width - CORNER),
        tail: under ? top - seat.bottom : seat.top - top - height,
      };
    }),
  );
}

/** The place by a seat that hides the least. A bubble that `was` somewhere stays, unless it is much in the way. */
function placeBubble(size: Size, seat: Box, room: Box, obstacles: Obstacle[], was?: Place): Place {
  const costOf = (place: Place) =>
    obstacles.reduce((sum, each) => sum + each.cost * overlap(place, each), 0) +
    OUTSIDE_COST * (size.width * size.height - overlap(place, room)) +
    TAIL_COST * place.tail +
    (was && (was.left !== place.left || was.top !== place.top) ? MOVE_COST : 0);
  // The bubble that it once hung under may have gone.
  const stay = was ? [{ ...was, bottom: was.top - TAIL, top: was.bottom + TAIL }] : [];
  return candidates(size, seat, room, [...obstacles, ...stay])
    .filter(({ tail }) => tail <= LONGEST_TAIL)
    .map((place) => ({ place, cost: Math.round(costOf(place)) }))
    .reduce((best, each) => (each.cost < best.cost ? each : best)).place;
}

export interface Bubble extends Size {
  seat: Box;
  was?: Place;
}

/** A place for each bubble, the oldest first. Where there is no room for all, the oldest get none. */
export function placeBubbles(bubbles: Bubble[], room: Box, obstacles: Obstacle[]): (Place | undefined)[] {
  const taken = [...obstacles];
  const places: Place[] = [];
  for (const bubble of bubbles) {
    const place = placeBubble(bubble, bubble.seat, room, taken, bubble.was);
    const hides = taken.some((each) => each.cost >= COSTS.bubble && overlap(place, each) > GRAZE);
    if (hides && bubbles.length > 1) return [undefined, ...placeBubbles(bubbles.slice(1), room, obstacles)];
    taken.push({ ...place, cost: COSTS.bubble });
    places.push(place);
  }
  return places;
}
