/** Each seat's colour, the ink that reads on it, and its symbol on a 24-unit square. */
export const SEATS = [
  { hue: "red", fill: "#c8372d", ink: "#fff", symbol: "M12 2.5 22.5 21h-21z" },
  { hue: "sky", fill: "#6cc3f2", ink: "#10202e", symbol: "M2.5 12a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0" },
  {
    hue: "yellow",
    fill: "#f6df52",
    ink: "#2a2305",
    symbol: "m12 1 3.2 7.3 7.8.7-5.9 5.3 1.7 7.7-6.8-4-6.8 4 1.7-7.7L1 9l7.8-.7z",
  },
  { hue: "green", fill: "#0b7d5c", ink: "#fff", symbol: "M3.5 3.5h17v17h-17z" },
  { hue: "pink", fill: "#f3a6cd", ink: "#35101f", symbol: "M12 22C-6 10 5-3 12 6.5 19-3 30 10 12 22z" },
  {
    hue: "blue",
    fill: "#3a52cc",
    ink: "#fff",
    symbol: "M22 15.5A10.5 10.5 0 1 1 9.5 1.5 9 9 0 0 0 22 15.5z",
  },
  { hue: "orange", fill: "#ee9126", ink: "#2c1702", symbol: "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z" },
  { hue: "white", fill: "#f4f1ea", ink: "#24202b", symbol: "M12 1l9 11-9 11-9-11z" },
] as const;

export const lookOf = (seat: number) => SEATS[seat] ?? SEATS[0];

/** The custom properties that paint an element in a seat's colour. */
export const paint = (seat: number) => ({ "--seat": lookOf(seat).fill, "--on-seat": lookOf(seat).ink });
