import { useSlice } from "../../../kit/signals";
import type { Model } from "./model";
import { t } from "./texts";
import { progress } from "./words";

/** The wall is shown as low from this many tiles. */
export const LOW_WALL = 12;

/** The hand's number, the tiles left and whose turn it is. */
export function TopBar({ model: { board, turn } }: { model: Model }) {
  const { title, left } = useSlice(() => ({ title: progress(board.value), left: board.value.tiles_left }));
  return (
    <header class="yx-bar">
      <h1>{title}</h1>
      <p class="yx-wall" data-low={left <= LOW_WALL}>
        {t("tiles_left", { left })}
      </p>
      <p class="yx-turn">{turn}</p>
    </header>
  );
}
