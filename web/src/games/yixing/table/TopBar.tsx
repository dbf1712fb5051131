import type { Board } from "../wire.gen";
import { t } from "./texts";
import { progress } from "./words";

/** The wall is shown as low from this many tiles. */
const LOW_WALL = 12;

/** The hand's number, the tiles left and whose turn it is. */
export function TopBar({ board, turn }: { board: Board; turn: string }) {
  return (
    <header class="yx-bar">
      <h1>{progress(board)}</h1>
      <p class="yx-wall" data-low={board.tiles_left <= LOW_WALL}>
        {t("tiles_left", { left: board.tiles_left })}
      </p>
      <p class="yx-turn">{turn}</p>
    </header>
  );
}
