import type { Piece } from "../../../kit/wire/plain.gen";

/** More hidden pieces than this in a row are not counted at a glance. */
const MOST_SPREAD = 8;

const piles = (a: Piece, b: Piece) =>
  a.shape === b.shape && [a, b].every(({ face, marked, action }) => !face && !marked && !action);

/** A zone's pieces, with each long run of hidden ones as one pile. */
export function pilesOf(pieces: Piece[]): { piece: Piece; count: number }[] {
  const runs: { piece: Piece; count: number }[] = [];
  for (const piece of pieces) {
    const last = runs[runs.length - 1];
    if (last && piles(last.piece, piece)) last.count++;
    else runs.push({ piece, count: 1 });
  }
  return runs.flatMap((run) =>
    run.count > MOST_SPREAD ? [run] : Array.from({ length: run.count }, () => ({ ...run, count: 1 })),
  );
}
