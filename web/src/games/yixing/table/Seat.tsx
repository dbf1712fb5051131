import type { ComponentChildren } from "preact";
import type { Screen } from "./geometry";
import { Plate } from "./Plate";
import { heldTiles, type Place } from "./places";
import { Rack, SideRack } from "./Rack";
import { t } from "./texts";

interface SeatProps {
  place: Place;
  screen: Screen;
  badge: ComponentChildren;
  onOpen(): void;
}

/** A seat's plate and tiles. A tap anywhere on it opens its details. */
export function Seat({ place, screen, badge, onOpen }: SeatProps) {
  const near = place.side === "bottom";
  const rack = {
    // The near seat's hand has a row of its own, which a wide screen shares with its sets.
    held: near ? [] : heldTiles(place),
    sets: near && screen.wide ? [] : place.sets,
    drawn: place.has_drawn,
    flowers: place.flowers,
    limit: screen.rackTile,
  };
  return (
    <section class={`yx-seat yx-seat-${place.side}`} aria-label={place.name}>
      <Plate place={place} badge={badge} />
      {near || place.side === "top" ? <Rack {...rack} /> : <SideRack {...rack} beside={screen.wide} />}
      <button
        type="button"
        class="yx-open"
        aria-label={t("details", { name: place.name })}
        onClick={onOpen}
      />
    </section>
  );
}
