import { useSlice } from "../../../kit/signals";
import type { Model } from "./model";
import { TileRun } from "./pieces/Tiles";
import { useBox } from "./useBox";
import { spotlight } from "./words";

/** What to do next, beside the tile that it is about. A pointer faces the seat that plays. */
export function Centre({ model: { board, places, legal, again, flying, todo, asked } }: { model: Model }) {
  const shown = useSlice(() => spotlight(board.value, places.value, legal.value, again.value, flying.value));
  const facing = useSlice(() => places.value.find((place) => place.playing)?.side);
  const [ref, { width, height }] = useBox();
  // The words take the rest: beside the tile in a wide box, and under it in a tall one.
  const tile = width > height * 1.6 ? height * 0.56 : Math.min(width * 0.62, height * 0.42 - 26);
  return (
    <div
      ref={ref}
      style={{ "--tile": `${tile}px` }}
      class="yx-centre"
      data-asked={asked.value}
      data-facing={facing}
    >
      <div class="yx-panel" />
      {shown && (
        <TileRun
          key={shown.key}
          class={flying.value ? "yx-last yx-unstored" : "yx-last"}
          tiles={[shown.tile]}
        />
      )}
      <div class="yx-words">
        {shown?.caption && <p class="yx-from">{shown.caption}</p>}
        <p class="yx-instruction">{todo}</p>
      </div>
    </div>
  );
}
