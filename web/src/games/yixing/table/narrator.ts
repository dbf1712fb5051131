import type { Narrator } from "../../../kit/game";
import { tileName } from "../tiles/names";
import type { Board, Told } from "../wire.gen";
import { placesOf } from "./places";
import { t } from "./texts";
import { narrate } from "./words";

export const narrator: Narrator = {
  deal: (hand) => t("hand", { hand }),
  // A turn is a go-round. It begins when the viewer, or for a spectator the dealer, is next to play.
  turn(view) {
    const { seat, dealer, seats, turn, stage } = view as Board;
    const own = seat < 0 ? dealer : seat;
    return (seats[own]?.river.length ?? 0) + Number(turn === own && stage === "turn");
  },
  events(events, view, names) {
    const places = placesOf(view as Board, names);
    const drawn = ({ seat, tile }: Told) =>
      t(tile ? "draws_tile" : "draws", { name: names[seat] ?? "", tile: tileName(tile ?? "") });
    return (events as Told[])
      .map((told) => (told.kind === "draw" ? drawn(told) : narrate(told, places)))
      .filter(Boolean)
      .join(" ");
  },
  action: (action) => t.find(`claim_${action.split(" ")[0]}`) ?? action,
};
