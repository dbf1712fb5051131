import type { TableProps } from "../../../kit/game";
import { useSlice } from "../../../kit/signals";
import type { Screen, Side } from "./geometry";
import type { Model } from "./model";
import { Plate } from "./Plate";
import { heldTiles, placeAt } from "./places";
import { Rack, SideRack } from "./Rack";
import { t } from "./texts";

interface SeatProps {
  model: Model;
  side: Side;
  screen: Screen;
  badge: TableProps["badge"];
  onOpen(seat: number): void;
}

const NONE: never[] = [];

/** The plate and tiles of the seat at one side. A tap anywhere on it opens its details. */
export function Seat({ model, side, screen, badge, onOpen }: SeatProps) {
  const near = side === "bottom";
  const flank = side === "left" || side === "right";
  // Without the hand and the river, so that a discard does not draw the near seat again.
  const place = useSlice(() => {
    const found = placeAt(model.places.value, side);
    const drawn = !near && found?.has_drawn === true;
    return found && { ...found, hand: NONE, river: NONE, concealed: 0, drawn: undefined, has_drawn: drawn };
  });
  // The near seat's hand has a row of its own, which a wide screen shares with its sets.
  const held = useSlice(() => {
    const owner = !near && placeAt(model.places.value, side);
    return owner ? heldTiles(owner) : NONE;
  });
  if (!place) return null;
  const rack = {
    held,
    sets: near && screen.wide ? NONE : place.sets,
    drawn: place.has_drawn,
    flowers: place.flowers,
    limit: screen.rackTile,
  };
  return (
    <section class={`yx-seat yx-seat-${side}`} aria-label={place.name}>
      <Plate place={place} badge={badge(place.seat)} />
      {flank && screen.wide ? <SideRack {...rack} /> : <Rack {...rack} turned={flank} />}
      <button
        type="button"
        class="yx-open"
        aria-label={t("details", { name: place.name })}
        onClick={() => onOpen(place.seat)}
      />
    </section>
  );
}
