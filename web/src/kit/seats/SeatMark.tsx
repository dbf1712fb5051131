import { lookOf, paint } from "./looks";
import { seatName } from "./names";
import "./seat-mark.css";

/** A seat's symbol and number on its colour, sized by the text around it. Seats count from 0. */
export function SeatMark({ seat }: { seat: number }) {
  return (
    <span class="seat-mark" role="img" aria-label={seatName(seat)} style={paint(seat)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={lookOf(seat).symbol} />
      </svg>
      {seat + 1}
    </span>
  );
}
