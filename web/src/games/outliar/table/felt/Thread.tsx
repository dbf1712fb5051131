import type { MoveLog } from "../../wire.gen";
import { FELT, placeOf } from "./places";

/** How far below the rim a seat's card lies, and how far down a thread is drawn towards the middle, in em. */
const CARD = 4;
const SAG = 21;

/** The line from a mover to its target, which says without motion who is dealing with whom. */
export function Thread({ move: { seat, target }, seats }: { move: MoveLog; seats: number }) {
  if (target === null) return null;
  const [from, to] = [placeOf(seat, seats), placeOf(target, seats)];
  const sag = Math.abs(seat - target) > seats / 2 ? SAG - CARD : SAG;
  return (
    <svg class="ol-thread" viewBox={`0 0 100 ${FELT.height}`} preserveAspectRatio="none" aria-hidden="true">
      <path d={`M${from.x} ${from.y + CARD}Q${(from.x + to.x) / 2} ${sag} ${to.x} ${to.y + CARD}`} />
    </svg>
  );
}
