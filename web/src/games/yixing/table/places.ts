import type { Mood } from "../../../kit/seats/faces";
import { sorted } from "../tiles/notation";
import type { Board, SeatBoard } from "../wire.gen";
import { GROUP_GAP, SIDES, type Side } from "./geometry";

/** A seat as it is drawn. */
export interface Place extends SeatBoard {
  seat: number;
  side: Side;
  name: string;
  mine: boolean;
  dealer: boolean;
  /** The dealer's streak, and 0 at the other seats. */
  streak: number;
  playing: boolean;
  mood: Mood;
}

const moodOf = (payment = 0): Mood => (payment > 0 ? "glad" : payment < 0 ? "hurt" : "calm");

/** The places by seat. The viewer sits at the bottom, and a spectator looks on from seat 0. */
export function placesOf(board: Board, names: string[], together = false): Place[] {
  const bottom = Math.max(board.seat, 0);
  return board.seats.map((shown, seat) => ({
    ...shown,
    seat,
    side: SIDES[(seat - bottom + SIDES.length) % SIDES.length] ?? "bottom",
    name: names[seat] ?? "",
    mine: seat === board.seat && !together,
    dealer: seat === board.dealer,
    streak: seat === board.dealer ? board.streak : 0,
    playing: seat === board.turn && board.stage !== "ended",
    mood: moodOf(board.result?.payments[seat]),
  }));
}

export const placeAt = (places: Place[], side: Side) => places.find((place) => place.side === side);

/** The hand with its drawn tile last. A tile that the viewer cannot see is "". */
export function heldTiles(seat: SeatBoard): string[] {
  const hand = seat.hand.length ? seat.hand : Array<string>(seat.concealed).fill("");
  return seat.has_drawn || seat.drawn ? [...hand, seat.drawn ?? ""] : hand;
}

/** A winning hand's length in tile widths, with the gaps between its groups. */
export function handLength({ hand, sets }: SeatBoard): number {
  return sets.reduce((sum, set) => sum + set.tiles.length + GROUP_GAP, hand.length + 1 + GROUP_GAP);
}

/** The board as it will look once the viewer's discard is accepted, so that a tap shows at once. */
export function afterDiscard(board: Board, tile: string): Board {
  const seats = board.seats.map((seat, index) => {
    if (index !== board.seat) return seat;
    const hand = sorted(heldTiles(seat));
    hand.splice(hand.indexOf(tile), 1);
    const river = [...seat.river, { tile, claimed: false }];
    return { ...seat, hand, river, concealed: hand.length, has_drawn: false, drawn: undefined };
  });
  const last = { tile, seat: board.seat, kong: false };
  const waits = { waits: board.waits_after?.[tile], waits_after: undefined };
  return { ...board, ...waits, seats, last, stage: "claims", banned: [], no_win: null };
}
