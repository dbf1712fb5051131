// The package's index would bring six other generators with it.
import seedrandom from "seedrandom/seedrandom.js";

/** Who is the outliar, and the insider that it is shown. In the aids, seats count from 1. */
export interface Deal {
  outliar: number;
  decoy: number;
}

export const seatsUpTo = (players: number) => Array.from({ length: players }, (_, i) => i + 1);

export const suspectOf = ({ outliar, decoy }: Deal, seat: number) => (seat === outliar ? decoy : outliar);

/** `pick(n)` gives a number from 1 to n. */
function deal(players: number, pick: (n: number) => number): Deal {
  const outliar = pick(players);
  const decoy = pick(players - 1);
  return { outliar, decoy: decoy === outliar ? players : decoy };
}

const seeded = (phrase: string, players: number) => seedrandom(phrase + players, { state: true });

export function roomCode(phrase: string, players: number): string {
  const bytes = seeded(phrase, players).state().S.slice(0, 4);
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The game of that number, from 1, as every phone with this phrase and count deals it. */
export function dealFromPhrase(phrase: string, players: number, game: number): Deal {
  const next = seeded(phrase, players);
  for (let skipped = 0; skipped < 2 * (game - 1); skipped++) next();
  return deal(players, (n) => Math.floor(next() * n) + 1);
}

const BYTE_VALUES = 256;

/** Bytes past the last whole multiple of n would favour the low seats, so they are drawn again. */
function pickAtRandom(n: number): number {
  const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
  return byte < BYTE_VALUES - (BYTE_VALUES % n) ? (byte % n) + 1 : pickAtRandom(n);
}

export const dealAtRandom = (players: number) => deal(players, pickAtRandom);
