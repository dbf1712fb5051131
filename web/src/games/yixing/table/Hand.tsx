import { useEffect, useRef } from "preact/hooks";
import { focusHome } from "../../../kit/ui/focus";
import { suggestion } from "../coach/suggestion";
import { tileName } from "../tiles/names";
import { Tile } from "../tiles/Tile";
import type { Screen } from "./geometry";
import { Magnifier } from "./Magnifier";
import { DeclaredSets } from "./pieces/Tiles";
import { heldTiles, type Place } from "./places";
import { t } from "./texts";
import { useBox } from "./useBox";
import { useLongPress } from "./useLongPress";

/** The drawn tile's distance from the rest, and the size of the sets beside them, in tile widths. */
const APART = 0.35;
const SET_SCALE = 0.66;

/** A tile of the hand. Its key is its kind and which copy it is, so it slides when the hand is sorted. */
export interface HandTile {
  tile: string;
  key: string;
}

export type OnPick = (picked: HandTile, by: "touch" | "mouse" | "key", element: Element) => void;

interface HandProps {
  place: Place;
  screen: Screen;
  lifted: HandTile | undefined;
  /** The kinds that may be discarded: none out of turn. */
  playable: string[];
  /** The coach's choice, as an action. */
  suggested: string | undefined;
  onPick: OnPick;
  /** Told which kind the mouse or the keyboard is on, or "". */
  onPoint(tile: string): void;
}

/** Moves the focus along the hand with the arrow keys, and up to the buttons. */
function useArrowKeys() {
  const row = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const focus = document.activeElement;
      const free = focus === document.body || focus?.closest(".yx-near, .yx-hand");
      if (!free || event.altKey || event.ctrlKey || event.metaKey) return;
      const tiles = [...(row.current?.querySelectorAll("button") ?? [])];
      const buttons = [...document.querySelectorAll<HTMLElement>(".yx-actions button")];
      const line: HTMLElement[] = buttons.some((button) => button === focus) ? buttons : tiles;
      const at = line.indexOf(focus as HTMLElement);
      const targets: Record<string, HTMLElement | undefined> = {
        ArrowLeft: line[(at > 0 ? at : line.length) - 1],
        ArrowRight: line[(at + 1) % line.length],
        Home: line[0],
        End: line[line.length - 1],
        ArrowUp: buttons[0],
        ArrowDown: tiles[tiles.length - 1],
      };
      const target = targets[event.key];
      if (!target) return;
      event.preventDefault();
      target.focus();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
  return row;
}

/** The near seat's hand, in one row. */
export function Hand({ place, screen, lifted, playable, suggested, onPick, onPoint }: HandProps) {
  const [ref, box] = useBox();
  const { heldAt, press, handlers } = useLongPress();
  const row = useArrowKeys();
  const tiles = heldTiles(place);
  const sets = screen.wide ? place.sets : [];
  const length = 14 - 3 * place.sets.length + APART;
  const setsLength = sets.reduce((sum, set) => sum + (set.tiles.length + 0.4) * SET_SCALE, 0);
  const size = Math.min(screen.handTile, Math.floor((box.width / (length + setsLength)) * 4) / 4);
  const keyOf = (tile: string, index: number) =>
    `${tile}#${tiles.slice(0, index).filter((other) => other === tile).length}`;

  function pick(picked: HandTile, event: MouseEvent) {
    const by = event.detail === 0 ? "key" : press.byMouse ? "mouse" : "touch";
    if (by === "key" || !press.long) onPick(picked, by, event.currentTarget as Element);
  }

  return (
    <div ref={ref} class="yx-hand" data-asked={playable.length > 0} style={{ "--tile": `${size}px` }}>
      <fieldset
        ref={row}
        class="yx-hand-row"
        data-repeats
        aria-label={place.mine ? t("your_hand") : place.name}
        style={{ width: length * size }}
        {...focusHome}
        {...handlers}
      >
        {tiles.map((tile, index) => {
          const key = keyOf(tile, index);
          const drawn = index === tiles.length - 1 && (place.has_drawn || Boolean(place.drawn));
          const forbidden = playable.length > 0 && !playable.includes(tile);
          return (
            <button
              key={key}
              type="button"
              class="yx-slot"
              style={{ "--at": index + (drawn ? APART : 0) }}
              data-drawn={drawn}
              data-forbidden={forbidden}
              {...suggestion(suggested === `discard ${tile}` && index === tiles.lastIndexOf(tile))}
              disabled={!tile}
              tabIndex={index === tiles.length - 1 ? 0 : -1}
              aria-pressed={key === lifted?.key}
              aria-label={
                tile
                  ? t(forbidden ? "tile_forbidden" : drawn ? "tile_drawn" : "tile", { tile: tileName(tile) })
                  : t("tile_hidden")
              }
              onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
              onPointerMove={(event) => event.pointerType === "mouse" && onPoint(tile)}
              onPointerLeave={() => onPoint("")}
              onKeyUp={() => onPoint(tile)}
              onBlur={() => onPoint("")}
              onClick={(event) => pick({ tile, key }, event)}
            >
              <span class="yx-piece">
                <Tile tile={tile || undefined} />
              </span>
            </button>
          );
        })}
      </fieldset>
      {sets.length > 0 && (
        <div class="yx-hand-sets" style={{ "--tile": `${size * SET_SCALE}px` }}>
          <DeclaredSets sets={sets} />
        </div>
      )}
      {heldAt !== null && place.hand.length > 0 && (
        <Magnifier
          tiles={tiles}
          pointed={Math.floor((heldAt - (row.current?.getBoundingClientRect().x ?? 0)) / size)}
        />
      )}
    </div>
  );
}
