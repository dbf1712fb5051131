import { useMemo, useRef } from "preact/hooks";
import type { Board } from "../wire.gen";
import { type Layout, layOut } from "./layout";
import { thisTurn } from "./story";

/** Where a piece was last seen, and how long the log was then. */
interface Sighting {
  cell: number;
  at: number;
}

/** The board takes the dead off the island. Where they fell is known if nothing can have moved them since. */
function graveOf({ log }: Board, seat: number, seen?: Sighting) {
  const turn = thisTurn(log);
  if (turn.some((event) => event.kind === "died" && event.why === "drowned" && event.seat === seat))
    return turn.find(({ kind }) => kind === "sank")?.cell ?? null;
  if (!seen || seen.at > log.length) return null;
  const moved = log
    .slice(seen.at)
    .some(
      ({ kind, seat: who }) => kind === "turn" || kind === "mutated" || (kind === "moved" && who === seat),
    );
  return moved ? null : seen.cell;
}

/** The board's layout. The dead lie where they fell until the turn ends. */
export function useLayout(board: Board): Layout {
  const seen = useRef<Sighting[]>([]).current;
  const pieces = board.players.map(({ cell }, seat) => {
    if (cell !== null) seen[seat] = { cell, at: board.log.length };
    return cell ?? graveOf(board, seat, seen[seat]);
  });
  return useMemo(() => layOut(board.cells, pieces), [board.cells.length, pieces.join()]);
}
