import { TileRun } from "./pieces/Tiles";
import type { Place } from "./places";
import { useBox } from "./useBox";
import type { Spotlight } from "./words";

interface CentreProps {
  spotlight: Spotlight | undefined;
  places: Place[];
  instruction: string;
  /** The viewer must act. */
  asked: boolean;
}

/** What to do next, beside the tile that it is about. A pointer faces the seat that plays. */
export function Centre({ spotlight, places, instruction, asked }: CentreProps) {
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
      {spotlight && <TileRun key={spotlight.key} class="yx-last" tiles={[spotlight.tile]} />}
      <div class="yx-words">
        {spotlight?.caption && <p class="yx-from">{spotlight.caption}</p>}
        <p class="yx-instruction">{instruction}</p>
      </div>
    </div>
  );
}
