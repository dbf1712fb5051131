import { findGame } from "../../games";
import { heldSeats, seatAt } from "../../kit/device/seats";
import { transport } from "../../kit/transport";
import { refusedWith } from "../../kit/transport/transport";
import type { Snapshot } from "../../kit/wire/table.gen";
import { amend, keyOf, noteMatch, type Played, playedMatches, untallied } from "./store";

const isGone = (error: unknown) => refusedWith(error, "no_table", "no_record");

/** Fills in a match from its record, or from one deal's. What fails now is tried again another time. */
async function readRecord(played: Played, deal?: number) {
  try {
    const { deals, ending, scores } = await transport.record(played.table, played.match, deal);
    const tallies: Played["tallies"] = {};
    for (const each of deals) {
      const tally = findGame(played.game)?.tallies?.ofDeal(each, played.seat);
      if (tally) tallies[each.number] = tally;
    }
    amend(keyOf(played), ending === "excerpt" ? { tallies } : { tallies, scores, state: ending });
  } catch (error) {
    if (isGone(error)) amend(keyOf(played), { gone: true });
  }
}

const matchesAt = (id: string) =>
  playedMatches.items.peek().filter(({ table, gone }) => table === id && !gone);

/** Reads whatever this device missed at a table, given how that table stands now. */
export async function catchUp(id: string, { match, status }: Snapshot) {
  for (const played of matchesAt(id)) {
    const missed = untallied(played);
    if (played.match === match && status === "playing") {
      for (const deal of missed) await readRecord(played, deal);
    } else if (played.state === "playing" || missed.length) await readRecord(played);
  }
}

/** Looks at each table that may have played on without this device. */
export async function catchUpEverywhere() {
  const unsettled = playedMatches.items
    .peek()
    .filter((each) => !each.gone && (each.state === "playing" || untallied(each).length));
  for (const id of new Set([
    ...unsettled.map(({ table }) => table),
    ...heldSeats.peek().map((seat) => seat.id),
  ])) {
    try {
      // A seat that has moved to another device can still be followed as a spectator.
      const table = await transport
        .snapshot({ id, token: seatAt(id)?.token })
        .catch(() => transport.snapshot({ id }));
      noteMatch(id, table);
      await catchUp(id, table);
    } catch (error) {
      if (isGone(error)) for (const played of matchesAt(id)) amend(keyOf(played), { gone: true });
    }
  }
}
