import { SeatMark } from "../../../kit/seats/SeatMark";
import type { MoveLog } from "../wire.gen";
import "./styles/pile.css";

/** What a move was aimed at: a seat's mark, or the number of a place in the pile. */
export function Aim({ move: { target, place } }: { move: MoveLog }) {
  if (target !== null) return <SeatMark seat={target} />;
  return place === null ? null : <span class="ol-place">{place + 1}</span>;
}
