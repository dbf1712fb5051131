import type { Snapshot } from "../../../kit/wire/table.gen";
import { activeMove } from "../table/scene";
import type { Board } from "../wire.gen";

export type Tip = "choose" | "peek" | "trade" | "vote" | "detonate" | "result";

/** By this round, detonating is worth a word even to someone who has been left alone. */
const LATE_ROUND = 3;

/** Whether a seat has had cause to wonder: somebody has picked it, or voted against it. */
const wasSought = ({ log }: Board, seat: number) =>
  log.some(({ moves, tally }) => moves.some(({ target }) => target === seat) || tally[seat]);

/** The tips that apply now, the most pressing first. */
export function tipsFor({ view, seat, prompt }: Snapshot): Tip[] {
  const board = view as Board;
  if (seat === null) return [];
  if (board.outcome) return ["result"];
  if (!prompt) return [];
  if (board.stage === "voting") return ["vote"];
  if (board.stage === "choosing")
    return board.round >= LATE_ROUND || wasSought(board, seat) ? ["choose", "detonate"] : ["choose"];
  const verb = activeMove(board)?.verb;
  return board.stage === "targeting" && (verb === "peek" || verb === "trade") ? [verb] : [];
}
