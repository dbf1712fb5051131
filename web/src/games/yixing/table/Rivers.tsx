import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useSlice } from "../../../kit/signals";
import { useSize } from "../../../kit/ui/useSize";
import { Tile } from "../tiles/Tile";
import type { RiverTile } from "../wire.gen";
import { type Screen, SIDES, type Side } from "./geometry";
import type { Model } from "./model";
import { heldTiles, type Place, placeAt } from "./places";
import { capacity, type Grid, planRivers, roomFor } from "./river-plan";
import { t } from "./texts";
import { Wall, wallOf } from "./Wall";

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
  grid: Grid;
  /** Shows all of a seat's tiles. */
  onOpen(seat: number): void;
}

/** One seat's discards. It picks out the latest, and those like the tile that is lifted in the hand. */
function River({ model, side, grid, onOpen }: RiverProps) {
  const { places, board, lifted, flying } = model;
  const { seat, name, wind, river, latest, alike, unstored } = useSlice(() => {
    const { seat = 0, name = "", wind, river } = placeAt(places.value, side) ?? {};
    const { last } = board.value;
    const alike = river?.find(({ tile }) => tile === lifted.value?.tile)?.tile;
    const latest = last?.seat === seat && !last?.kong;
    return { seat, name, wind, river, alike, latest, unstored: latest && flying.value };
  });
  if (!wind || !river) return null;
  // Where they do not all fit, their number stands in for the earliest.
  const earlier = river.length > capacity(grid) ? river.length - capacity(grid) + 1 : 0;
  return (
    <section
      class={`yx-river yx-river-${side}`}
      aria-label={t("river", { name })}
      data-wind={t(`mark_${wind}`)}
    >
      <div class="yx-discards" style={{ "--columns": Math.max(1, grid.columns) }}>
        {earlier > 0 && (
          <span class="yx-earlier" aria-hidden="true">
            +{earlier}
          </span>
        )}
        {river
          .map((discard, index) => (
            <Discard
              key={index}
              {...discard}
              latest={latest && index === river.length - 1}
              unstored={unstored && index === river.length - 1}
              alike={discard.tile === alike}
            />
          ))
          .slice(earlier)}
      </div>
      {earlier > 0 && (
        <button
          type="button"
          class="yx-open"
          aria-label={t("earlier", { number: earlier })}
          onClick={() => onOpen(seat)}
        />
      )}
    </section>
  );
}

function StandingWall({ model }: { model: Model }) {
  return <Wall {...useSlice(() => wallOf(model.board.value))} />;
}

/** A seat's discards, with the one that it is about to make. So room is made at the draw, and not at the tap. */
const due = (place: Place) => place.river.length + Number(heldTiles(place).length % 3 === 2);

interface RiversProps extends Pick<RiverProps, "model" | "onOpen"> {
  screen: Screen;
  children: ComponentChildren;
}

/** The four rivers round the centre, inside the wall. They share one tile size. */
export function Rivers({ model, screen, onOpen, children }: RiversProps) {
  const [ref, box] = useSize();
  const need = useSlice(() => roomFor(Math.max(0, ...model.places.value.map(due))));
  const plan = useMemo(() => planRivers(box, screen, need), [box, screen, need]);
  return (
    <div class="yx-middle">
      <StandingWall model={model} />
      <div
        ref={ref}
        class="yx-rivers"
        style={{
          "--tile": `${plan.tile}px`,
          "--side-river": `${plan.sideWidth}px`,
          "--side-river-height": `${plan.sideHeight}px`,
          "--end-river": `${plan.endHeight}px`,
        }}
      >
        {SIDES.map((side) => (
          <River
            key={side}
            model={model}
            side={side}
            onOpen={onOpen}
            grid={side === "top" || side === "bottom" ? plan.across : plan.along}
          />
        ))}
        {children}
      </div>
    </div>
  );
}
