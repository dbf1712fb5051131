import { SEAT_COLOURS } from "../ui/palette";

/** Each seat's colour, the ink that reads on it, and its symbol on a 24-unit square. */
export const SEATS = [
  { hue: "red", shape: "triangle", ...SEAT_COLOURS.red, symbol: "M12 2.5 22.5 21h-21z" },
  {
    hue: "sky",
    shape: "circle",
    ...SEAT_COLOURS.sky,
    symbol: "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0",
  },
  {
    hue: "yellow",
    shape: "star",
    ...SEAT_COLOURS.yellow,
    symbol: "m12 1 3.2 7.3 7.8.7-5.9 5.3 1.7 7.7-6.8-4-6.8 4 1.7-7.7L1 9l7.8-.7z",
  },
  { hue: "green", shape: "square", ...SEAT_COLOURS.green, symbol: "M3.5 3.5h17v17h-17z" },
  { hue: "pink", shape: "heart", ...SEAT_COLOURS.pink, symbol: "M12 22C-6 10 5-3 12 6.5 19-3 30 10 12 22z" },
  {
    hue: "blue",
    shape: "moon",
    ...SEAT_COLOURS.blue,
    symbol: "M22 15.5A10.5 10.5 0 1 1 9.5 1.5 9 9 0 0 0 22 15.5z",
  },
  {
    hue: "orange",
    shape: "cross",
    ...SEAT_COLOURS.orange,
    symbol: "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z",
  },
  { hue: "white", shape: "diamond", ...SEAT_COLOURS.white, symbol: "M12 1l9 11-9 11-9-11z" },
] as const;

const nth = (index: number) => SEATS[index % SEATS.length] ?? SEATS[0];

/** A seat's colours and symbol. Each further eight seats pair them anew, so that no two of 64 are alike. */
export function lookOf(seat: number) {
  const { shape, symbol } = nth(seat + Math.floor(seat / SEATS.length));
  return { ...nth(seat), shape, symbol };
}

/** The custom properties that paint an element in a seat's colour. */
export const paint = (seat: number) => ({ "--seat": lookOf(seat).fill, "--on-seat": lookOf(seat).ink });
