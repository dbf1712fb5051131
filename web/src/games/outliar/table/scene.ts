import type { Board, MoveLog } from "../wire.gen";

/** What every part of the screen draws from. */
export interface Scene {
  board: Board;
  names: string[];
  /** The viewer's seat, or null for a spectator. */
  me: number | null;
}

/** The present round, once its choices have been revealed. */
export const openRound = (board: Board) => board.log[board.round - 1];

export const activeMove = (board: Board) => openRound(board)?.moves.find(({ seat }) => seat === board.actor);

/** A seat's part in a move. */
export const roleOf = (move: MoveLog | undefined, seat: number) =>
  move?.seat === seat ? "actor" : move?.target === seat ? "target" : undefined;

/** Whether a vote's cards are on the table: at its count, and after it if it ended the game. */
export const showsVotes = ({ stage, outcome }: Board) =>
  stage === "tallied" || outcome?.ending === "caught" || outcome?.ending === "framed";

/** The cards that the viewer parted with and received in a move, as its mover or its target. */
export const exchangeIn = ({ seat, gave, got }: MoveLog, me: number | null) =>
  seat === me ? { gave, got } : { gave: got, got: gave };

export interface Sighting {
  cards: string[];
  round: number;
  /** The seat has exchanged a card since. */
  stale: boolean;
}

export function lastSighting(board: Board, seat: number): Sighting | undefined {
  let last: Sighting | undefined;
  board.log.forEach(({ moves }, index) => {
    for (const move of moves) {
      if (move.target === seat && move.seen.length)
        last = { cards: move.seen, round: index + 1, stale: false };
      const exchanged = move.done && (move.lone || move.verb === "trade" || move.verb === "swap");
      if (last && exchanged && (move.seat === seat || move.target === seat)) last.stale = true;
    }
  });
  return last;
}

const faceDown = (cards: string[]) => cards.map(() => "");

/** The board as a neighbour may see it. */
export const veiled = (board: Board): Board => ({
  ...board,
  hand: faceDown(board.hand),
  pile: faceDown(board.pile),
  log: board.log.map((round) => ({
    ...round,
    moves: round.moves.map((move) => ({ ...move, gave: "", got: "", seen: faceDown(move.seen) })),
  })),
});
