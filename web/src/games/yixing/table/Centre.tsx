import type { LastTile } from "../wire.gen";
import { TileRun } from "./pieces/Tiles";
import type { Place } from "./places";
import { t } from "./texts";
import { useBox } from "./useBox";

interface CentreProps {
  last: LastTile | null;
  places: Place[];
  instruction: string;
  /** The viewer must act. */
  asked: boolean;
}

/** The last discard, who played it and what to do next. A pointer faces the seat that plays. */
export function Centre({ last, places, instruction, asked }: CentreProps) {
  const from = last && places[last.seat];
  const [ref, { width, height }] = useBox();
  // The words take the rest: beside the tile in a wide box, and under it in a tall one.
  const tile = width > height * 1.6 ? height * 0.56 : Math.min(width * 0.62, height * 0.42 - 26);
  return (
    <div
      ref={ref}
      style={{ "--tile": `${tile}px` }}
      class="yx-centre"
      data-asked={asked}
      data-facing={places.find((place) => place.playing)?.side}
    >
      {last && from && <TileRun key={`${last.seat}${last.tile}`} class="yx-last" tiles={[last.tile]} />}
      <div class="yx-words">
        {last && from && (
          <p class="yx-from">
            {t(last.kong ? "from_kong" : from.mine ? "from_you" : "from", { name: from.name })}
          </p>
        )}
        <p class="yx-instruction">{instruction}</p>
      </div>
    </div>
  );
}
