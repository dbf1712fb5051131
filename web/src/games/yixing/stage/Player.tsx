import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Face } from "../../../kit/seats/Face";
import { Fit } from "../../../kit/ui/Fit";
import { fly } from "../../../kit/ui/motion";
import { DealerMark, WindMark } from "../table/Plate";
import { DeclaredSets, LooseTiles, TileRun } from "../table/pieces/Tiles";
import { heldTiles, type Place } from "../table/places";
import { showScore } from "../table/scores";
import { t } from "../table/texts";

interface PlayerProps {
  place: Place;
  /** Whether the table's latest discard is this seat's. */
  latest: boolean;
  /** Where a claimed tile comes from. */
  middle: RefObject<HTMLElement>;
}

/** One side of the table: who sits there, their hand's backs, sets and flowers, and their river. */
export function Player({ place, latest, middle }: PlayerProps) {
  const { seat, side, name, sets, flowers, playing } = place;
  const root = useRef<HTMLElement>(null);
  const declared = useRef(sets.length);
  useLayoutEffect(() => {
    const newest = root.current?.querySelectorAll(".yx-set")[sets.length - 1];
    if (sets.length > declared.current) fly(newest, middle.current?.getBoundingClientRect(), 2.5);
    declared.current = sets.length;
  }, [sets.length]);
  const river = place.river.flatMap(({ tile, claimed }) => (claimed ? [] : [tile]));
  return (
    <section ref={root} class="yx-stage-player" data-side={side} data-seat={seat} aria-label={name}>
      <div class="yx-stage-plate" data-playing={playing}>
        <Face seat={seat} mood={place.mood} />
        <bdi>{name}</bdi>
        <span>
          <WindMark place={place} />
          <DealerMark place={place} />
          <b>{showScore(place.score)}</b>
        </span>
      </div>
      <Fit class="yx-stage-rack">
        <div class="yx-tiles">
          <TileRun tiles={heldTiles(place)} class={place.hand.length ? "" : "yx-stage-backs"} />
          <DeclaredSets sets={sets} />
          <LooseTiles tiles={flowers} />
        </div>
      </Fit>
      <Fit class="yx-stage-river">
        {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls. */}
        <div role="group" aria-label={t("river", { name })} data-latest={latest}>
          {river.map((tile, at) => (
            <TileRun key={at} tiles={[tile]} />
          ))}
        </div>
      </Fit>
    </section>
  );
}
