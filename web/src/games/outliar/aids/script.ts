import { seatsUpTo } from "./deal";

export interface Line {
  say: "allClose" | "open" | "close" | "allOpen";
  /** Whose turn it is: 0 before the first seat's, and one past the last at the end. */
  seat: number;
  seconds: number;
}

export const ALL_CLOSE: Line = { say: "allClose", seat: 0, seconds: 6 };

/** The script depends on the count alone, so neither its words nor its timing can give anything away. */
export const scriptFor = (players: number): Line[] => [
  ALL_CLOSE,
  ...seatsUpTo(players).flatMap((seat): Line[] => [
    { say: "open", seat, seconds: 7 },
    { say: "close", seat, seconds: 4 },
  ]),
  { say: "allOpen", seat: players + 1, seconds: 4 },
];
