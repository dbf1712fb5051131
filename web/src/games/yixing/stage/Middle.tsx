import { TileRun } from "../table/pieces/Tiles";
import type { Place } from "../table/places";
import { LOW_WALL } from "../table/TopBar";
import { t } from "../table/texts";
import { manner, spotlight } from "../table/words";
import type { Board } from "../wire.gen";

/** The latest discard, who made it, and what is left of the wall. */
export function Middle({ board, places, abandoned }: { board: Board; places: Place[]; abandoned: boolean }) {
  if (abandoned) return <p class="yx-stage-words">{t("abandoned")}</p>;
  const { result } = board;
  const shown = result?.win
    ? { tile: result.win.tile, caption: manner(result, places), key: "won" }
    : spotlight(board, places, [], "", false);
  return (
    <>
      <div class="yx-stage-last" data-from={places[board.last?.seat ?? -1]?.side}>
        {shown && <TileRun key={shown.key} tiles={[shown.tile]} />}
      </div>
      <div class="yx-stage-words">
        <p>{shown?.caption}</p>
        <p class="yx-stage-wall" data-low={board.tiles_left <= LOW_WALL}>
          <TileRun tiles={[""]} />
          {t("tiles_left", { left: board.tiles_left })}
        </p>
      </div>
    </>
  );
}
