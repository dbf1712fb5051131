// The felt is laid out in em down, and in per cent across, so that its font size scales all of it.

/** The least room that it needs, in em. */
export const FELT = { width: 53, height: 27.5 };

/** The table is an ellipse as wide as the felt. */
export const RIM = { top: 9, radius: 10.5 };

export interface Place {
  x: number;
  y: number;
}

/** Where a seat meets the table's far rim. Seats go from left to right, each in a column of its own. */
export function placeOf(seat: number, seats: number): Place {
  const x = (seat + 0.5) / seats;
  return { x: 100 * x, y: RIM.top + RIM.radius * (1 - Math.sqrt(1 - (2 * x - 1) ** 2)) };
}
