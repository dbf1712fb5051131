import { seatOfCard } from "../../pieces/names";
import type { Board, RoundLog } from "../../wire.gen";
import { openRound } from "../scene";
import { type Beat, isSuspense } from "./beats";

/** Only for the running count. The result is the table's own tally. */
const isAgainst = (card: string, seat: number) => card === "wild" || seatOfCard(card) === seat;

const leaderOf = ({ tally }: RoundLog) => tally.indexOf(Math.max(...tally));

/**
 * The voters in the order that their cards are turned: those against the leader first, a colour before any wild,
 * and the card that decides last.
 */
export function countingOrder(round: RoundLog, quorum: number): number[] {
  const leader = leaderOf(round);
  const voters = round.votes.map((_, seat) => seat);
  const wild = (seat: number) => Number(round.votes[seat] === "wild");
  const hits = voters.filter((seat) => isAgainst(round.votes[seat] ?? "", leader));
  const misses = voters.filter((seat) => !hits.includes(seat));
  hits.sort((a, b) => wild(a) - wild(b));
  return [...hits.slice(0, quorum - 1), ...misses, ...hits.slice(quorum - 1)];
}

/** Whether a vote has been held, and all its cards are face up. */
export const isCounted = ({ votes }: RoundLog) => votes.length > 0 && !votes.includes("");

/** The seat that the cards face up point at, if any, and the voters who point at it, in the order of counting. */
export function accusation(round: RoundLog, quorum: number) {
  const leader = leaderOf(round);
  const voters = countingOrder(round, quorum).filter((seat) => isAgainst(round.votes[seat] ?? "", leader));
  return { accused: round.votes.some((card) => seatOfCard(card) === leader) ? leader : null, voters };
}

/** The board without what a beat still holds back. */
export function toldSoFar(board: Board, beat: Beat): Board {
  if (isSuspense(beat)) return { ...board, secrets: null };
  const round = openRound(board);
  if (beat.name !== "count" || !round) return board;
  const turned = countingOrder(round, board.quorum).slice(0, beat.step);
  const votes = round.votes.map((card, seat) => (turned.includes(seat) ? card : ""));
  const tally = round.tally.map((_, seat) => votes.filter((card) => isAgainst(card, seat)).length);
  return { ...board, log: [...board.log.slice(0, -1), { ...round, votes, tally }] };
}
