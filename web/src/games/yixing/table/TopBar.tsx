import { useSlice } from "../../../kit/signals";
import type { Model } from "./model";
import { t } from "./texts";
import { LOW_WALL } from "./Wall";
import { progress } from "./words";

/** The hand's number, the tiles left and whose turn it is. */
export function TopBar({ model: { board, turn }, heading }: { model: Model; heading?: string }) {
  const { title, left } = useSlice(() => ({ title: progress(board.value), left: board.value.tiles_left }));
  return (
    <header class="yx-bar">
      <h1>{heading ?? title}</h1>
      <p class="yx-wall" data-low={left <= LOW_WALL}>
        {t("tiles_left", { left })}
      </p>
      <p class="yx-turn">{turn}</p>
    </header>
  );
}
