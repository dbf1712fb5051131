import { useState } from "preact/hooks";
import { listOf } from "../../../kit/i18n/list";
import { useSlice, useSliceAfterPaint } from "../../../kit/signals";
import { focusHome } from "../../../kit/ui/focus";
import { useSize } from "../../../kit/ui/useSize";
import { suggestion } from "../coach/suggestion";
import type { Coaching } from "../coach/useCoach";
import { tileName } from "../tiles/names";
import { Tile } from "../tiles/Tile";
import type { Screen } from "./geometry";
import { planHand, SET_SCALE, type Spot } from "./hand-plan";
import { Magnifier } from "./Magnifier";
import type { Model } from "./model";
import { DeclaredSets } from "./pieces/Tiles";
import { heldTiles, placeAt } from "./places";
import { t } from "./texts";
import { useArrowKeys } from "./useArrowKeys";
import { useLongPress } from "./useLongPress";
import { ReadyMark } from "./Waits";

interface SlotProps extends Spot {
  model: Model;
  coach: Coaching;
  press: ReturnType<typeof useLongPress>["press"];
  /** The slot's key, so this and `tile` never change. */
  id: string;
  tile: string;
  drawn: boolean;
  /** It is the last of the hand, and the last of its kind. */
  last: boolean;
  lastAlike: boolean;
}

/** One tile of the hand, as a button. */
function Slot({ model, coach, press, id, tile, left, up, drawn, last, lastAlike }: SlotProps) {
  const { lifted, forbidden, suggested, waits } = useSlice(() => ({
    lifted: model.lifted.value?.key === id,
    forbidden: model.playable.value.length > 0 && !model.playable.value.includes(tile),
    waits: model.playable.value.includes(tile) && model.board.value.waits_after?.[tile],
    suggested: coach.suggested.value === `discard ${tile}`,
  }));

  const name = tile
    ? t(forbidden ? "tile_forbidden" : drawn ? "tile_drawn" : "tile", { tile: tileName(tile) })
    : t("tile_hidden");

  function pick(event: MouseEvent) {
    const by = event.detail === 0 ? "key" : press.byMouse ? "mouse" : "touch";
    if (by === "key" || !press.long) model.pick({ tile, key: id }, by, event.currentTarget as Element);
  }

  return (
    <button
      type="button"
      class="yx-slot"
      style={{ transform: `translate(${left}px, ${-up}px)` }}
      data-drawn={drawn}
      data-forbidden={forbidden}
      {...suggestion(suggested && lastAlike)}
      disabled={!tile}
      tabIndex={last ? 0 : -1}
      aria-pressed={lifted}
      aria-label={
        waits
          ? t("tile_ready", { tile: name, waits: listOf(waits.map((wait) => tileName(wait.tile))) })
          : name
      }
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onPointerMove={(event) => event.pointerType === "mouse" && coach.point(tile)}
      onPointerLeave={() => coach.point("")}
      onKeyUp={() => coach.point(tile)}
      onBlur={({ relatedTarget: next }) =>
        (next instanceof Element && next.closest(".yx-waits")) || coach.point("")
      }
      onClick={pick}
    >
      <span class="yx-piece">
        <Tile tile={tile || undefined} />
        {waits && <ReadyMark />}
      </span>
    </button>
  );
}

/** Keeps each tile where it was for the first frames of a discard, which then need not start the slide too. */
function useLateSlide({ pending }: Model) {
  const [spots] = useState(() => new Map<string, Spot>());
  const painted = useSliceAfterPaint(() => pending.value);
  const waiting = pending.value !== "" && pending.value !== painted;
  return (key: string, spot: Spot) => {
    if (!waiting) spots.set(key, spot);
    return spots.get(key) ?? spot;
  };
}

/** The near seat's hand, in one row, or with large tiles on an upright screen in two. */
export function Hand({ model, coach, screen }: { model: Model; coach: Coaching; screen: Screen }) {
  const [ref, box] = useSize();
  const { heldAt, press, handlers } = useLongPress();
  const row = useArrowKeys();
  const lately = useLateSlide(model);
  const place = useSlice(() => placeAt(model.places.value, "bottom"));
  const asked = useSlice(() => model.playable.value.length > 0);
  if (!place) return null;
  const tiles = heldTiles(place);
  const sets = screen.wide ? place.sets : [];
  const { size, rows, width, placeOf, indexAt } = planHand(place, screen, box.width);
  const pressed = heldAt && place.hand.length > 0 && row.current?.getBoundingClientRect();

  return (
    <div ref={ref} class="yx-hand" data-asked={asked} style={{ "--tile": `${size}px` }}>
      <fieldset
        ref={row}
        class="yx-hand-row"
        data-repeats
        aria-label={place.mine ? t("your_hand") : place.name}
        data-rows={rows}
        style={{ width }}
        {...focusHome}
        {...handlers}
      >
        {tiles.map((tile, index) => {
          const key = `${tile}#${tiles.slice(0, index).filter((other) => other === tile).length}`;
          const last = index === tiles.length - 1;
          const drawn = last && (place.has_drawn || Boolean(place.drawn));
          return (
            <Slot
              key={key}
              model={model}
              coach={coach}
              press={press}
              id={key}
              tile={tile}
              {...lately(key, placeOf(index, drawn))}
              drawn={drawn}
              last={last}
              lastAlike={index === tiles.lastIndexOf(tile)}
            />
          );
        })}
      </fieldset>
      {sets.length > 0 && (
        <div class="yx-hand-sets" style={{ "--tile": `${size * SET_SCALE}px` }}>
          <DeclaredSets sets={sets} />
        </div>
      )}
      {pressed && (
        <Magnifier tiles={tiles} pointed={indexAt(heldAt.x - pressed.left, pressed.bottom - heldAt.y)} />
      )}
    </div>
  );
}
