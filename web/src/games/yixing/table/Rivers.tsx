import type { ComponentChildren } from "preact";
import { steady } from "../../../kit/ui/steady";
import { Tile } from "../tiles/Tile";
import type { LastTile, RiverTile } from "../wire.gen";
import { riverCapacity, riverColumns, type Screen, widest } from "./geometry";
import type { Place } from "./places";
import { t } from "./texts";
import { useBox } from "./useBox";

/** Rivers keep their first size until one of them holds more than this. */
const EARLY_DISCARDS = 12;
const FEWEST_COLUMNS = 3;

export function Discard(props: RiverTile & { latest?: boolean; alike?: boolean }) {
  return (
    <span
      class="yx-piece yx-discard"
      data-claimed={props.claimed}
      data-latest={props.latest}
      data-alike={props.alike}
      title={props.claimed ? t("claimed") : undefined}
    >
      <Tile tile={props.tile} />
    </span>
  );
}

const Discards = steady(
  ({ river, latest, lifted }: { river: RiverTile[]; latest: boolean; lifted: string }) =>
    river.map((discard, index) => (
      <Discard
        key={index}
        {...discard}
        latest={latest && index === river.length - 1}
        alike={discard.tile === lifted}
      />
    )),
);

interface RiversProps {
  places: Place[];
  last: LastTile | null;
  /** The kind lifted in the hand, which the rivers pick out. */
  lifted: string;
  screen: Screen;
  children: ComponentChildren;
}

/** The four rivers round the centre. They share one tile size: the largest that shows every discard. */
export function Rivers({ places, last, lifted, screen, children }: RiversProps) {
  const [acrossRef, across] = useBox();
  const [alongRef, along] = useBox();
  const boxOf = ({ side }: Place) => (side === "top" || side === "bottom" ? across : along);
  const tile = widest(
    screen.riverTile,
    (size) =>
      riverColumns(along.width, size) >= FEWEST_COLUMNS &&
      places.every(
        (place) => riverCapacity(boxOf(place), size) >= Math.max(EARLY_DISCARDS, place.river.length),
      ),
  );
  const measured = { top: acrossRef, left: alongRef, right: undefined, bottom: undefined };
  return (
    <div class="yx-middle" style={{ "--tile": `${tile}px` }}>
      {places.map((place) => (
        <section
          key={place.side}
          class={`yx-river yx-river-${place.side}`}
          aria-label={t("river", { name: place.name })}
          data-wind={t(`mark_${place.wind}`)}
        >
          <div
            ref={measured[place.side]}
            class="yx-discards"
            style={{ "--columns": Math.max(1, riverColumns(boxOf(place).width, tile)) }}
          >
            <Discards
              river={place.river}
              latest={last?.seat === place.seat && !last.kong}
              lifted={place.river.some(({ tile }) => tile === lifted) ? lifted : ""}
            />
          </div>
        </section>
      ))}
      {children}
    </div>
  );
}
