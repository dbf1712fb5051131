import { useSlice } from "../../../kit/signals";
import { useSize } from "../../../kit/ui/useSize";
import type { Model } from "./model";
import { TileRun } from "./pieces/Tiles";
import { spotlight } from "./words";

/** What to do next, beside the tile that it is about. The tile lies on a dial that points at who plays, or offers it. */
export function Centre({ model, stacked }: { model: Model; stacked: boolean }) {
  const { board, places, legal, again, flying, todo, asked } = model;
  const shown = useSlice(() => spotlight(board.value, places.value, legal.value, again.value, flying.value));
  const facing = useSlice(() => places.value.find((place) => place.playing)?.side);
  const [ref, { width, height }] = useSize();
  // The words take the rest: under the dial if they are stacked, and else beside it.
  const dial = stacked ? Math.min(width, height * 0.7 - 34) : Math.min(height * 0.92, width * 0.34);
  return (
    <div ref={ref} class="yx-centre" style={{ "--room": `${Math.max(dial, 20)}px` }} data-asked={asked.value}>
      <div class="yx-dial" data-facing={facing}>
        {shown && (
          <TileRun
            key={shown.key}
            class={flying.value ? "yx-last yx-unstored" : "yx-last"}
            tiles={[shown.tile]}
          />
        )}
      </div>
      <div class="yx-words">
        {shown?.caption && <p class="yx-from">{shown.caption}</p>}
        <p class="yx-instruction">{todo}</p>
      </div>
    </div>
  );
}
