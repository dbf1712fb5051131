// The colours that scripts draw with. tokens.css has all others.

/** Each seat's colour, and the ink that reads on it. */
export const SEAT_COLOURS = {
  red: { fill: "#c8372d", ink: "#fff" },
  sky: { fill: "#6cc3f2", ink: "#10202e" },
  yellow: { fill: "#f6df52", ink: "#2a2305" },
  green: { fill: "#0b7d5c", ink: "#fff" },
  pink: { fill: "#f3a6cd", ink: "#35101f" },
  blue: { fill: "#3a52cc", ink: "#fff" },
  orange: { fill: "#ee9126", ink: "#2c1702" },
  white: { fill: "#f4f1ea", ink: "#24202b" },
};

/** A QR code's modules, in both themes. */
export const QR_COLOURS = { dark: "#10231d", light: "#fff" };
