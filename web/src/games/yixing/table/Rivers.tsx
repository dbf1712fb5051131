import type { ComponentChildren, Ref } from "preact";
import { useSlice } from "../../../kit/signals";
import { Tile } from "../tiles/Tile";
import type { RiverTile } from "../wire.gen";
import { riverCapacity, riverColumns, type Screen, SIDES, type Side, widest } from "./geometry";
import type { Model } from "./model";
import { placeAt } from "./places";
import { t } from "./texts";
import { useBox } from "./useBox";

/** Rivers keep their first size until one of them holds more than this. */
const EARLY_DISCARDS = 12;
const FEWEST_COLUMNS = 3;

export function Discard(props: RiverTile & { latest?: boolean; alike?: boolean; unstored?: boolean }) {
  return (
    <span
      class={props.unstored ? "yx-piece yx-discard yx-unstored" : "yx-piece yx-discard"}
      data-claimed={props.claimed}
      data-latest={props.latest}
      data-alike={props.alike}
      title={props.claimed ? t("claimed") : undefined}
    >
      <Tile tile={props.tile} />
    </span>
  );
}

interface RiverProps {
  model: Model;
  side: Side;
  columns: number;
  measured?: Ref<HTMLDivElement>;
}

/** One seat's discards. It picks out the latest, and those like the tile that is lifted in the hand. */
function River({ model: { places, board, lifted, flying }, side, columns, measured }: RiverProps) {
  const { name, wind, river, latest, alike, unstored } = useSlice(() => {
    const { seat, name = "", wind, river } = placeAt(places.value, side) ?? {};
    const { last } = board.value;
    const alike = river?.find(({ tile }) => tile === lifted.value?.tile)?.tile;
    const latest = last?.seat === seat && !last?.kong;
    return { name, wind, river, alike, latest, unstored: latest && flying.value };
  });
  if (!wind) return null;
  return (
    <section
      class={`yx-river yx-river-${side}`}
      aria-label={t("river", { name })}
      data-wind={t(`mark_${wind}`)}
    >
      <div ref={measured} class="yx-discards" style={{ "--columns": columns }}>
        {river?.map((discard, index) => (
          <Discard
            key={index}
            {...discard}
            latest={latest && index === river.length - 1}
            unstored={unstored && index === river.length - 1}
            alike={discard.tile === alike}
          />
        ))}
      </div>
    </section>
  );
}

interface RiversProps {
  model: Model;
  screen: Screen;
  children: ComponentChildren;
}

/** The four rivers round the centre. They share one tile size: the largest that shows every discard. */
export function Rivers({ model, screen, children }: RiversProps) {
  const [acrossRef, across] = useBox();
  const [alongRef, along] = useBox();
  const needs = useSlice(() =>
    SIDES.map((side) => Math.max(EARLY_DISCARDS, placeAt(model.places.value, side)?.river.length ?? 0)),
  );
  const boxOf = (side: Side) => (side === "top" || side === "bottom" ? across : along);
  const tile = widest(
    screen.riverTile,
    (size) =>
      riverColumns(along.width, size) >= FEWEST_COLUMNS &&
      SIDES.every((side, at) => riverCapacity(boxOf(side), size) >= (needs[at] ?? 0)),
  );
  const measured = { top: acrossRef, left: alongRef, right: undefined, bottom: undefined };
  return (
    <div class="yx-middle" style={{ "--tile": `${tile}px` }}>
      {SIDES.map((side) => (
        <River
          key={side}
          model={model}
          side={side}
          columns={Math.max(1, riverColumns(boxOf(side).width, tile))}
          measured={measured[side]}
        />
      ))}
      {children}
    </div>
  );
}
