import type { Mood } from "../../../kit/seats/faces";
import type { Board } from "../wire.gen";
import { type Beat, isSuspense } from "./reveal/beats";
import { activeMove, openRound } from "./scene";

/** How a seat's face takes what everybody has just seen. */
export function moodOf(board: Board, seat: number, beat: Beat): Mood {
  const { outcome, quorum, stage } = board;
  if (outcome && !isSuspense(beat)) {
    const points = outcome.points[seat] ?? 0;
    return points > 0 ? "glad" : points < 0 ? "hurt" : "calm";
  }
  if (outcome?.ending === "detonated") return beat.name === "blast" ? "out" : "calm";
  if (stage === "tallied" || outcome) {
    return (openRound(board)?.tally[seat] ?? 0) >= quorum - 1 ? "hurt" : "calm";
  }
  const move = activeMove(board);
  if (move?.seat === seat && move.done) return "glad";
  return move?.target === seat && move.verb !== "trade" ? "hurt" : "calm";
}
