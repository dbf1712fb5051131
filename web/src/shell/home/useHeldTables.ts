import { useEffect, useState } from "preact/hooks";
import { type HeldSeat, heldSeats, markOver, releaseSeat, seatAt } from "../../kit/device/seats";
import { explain } from "../../kit/i18n/errors";
import { standalone, transport } from "../../kit/transport";
import { Refusal } from "../../kit/transport/transport";
import { toast } from "../../kit/ui/notices";
import type { Snapshot } from "../../kit/wire/table.gen";

/** `table` is missing until the server has answered. */
export interface HeldTable {
  seat: HeldSeat;
  table?: Snapshot;
  /** This browser holds the table and cannot open it. It stays until its owner deletes it. */
  unreadable?: boolean;
}

/** Only the server's own word drops a seat: being out of reach does not. */
async function look(seat: HeldSeat): Promise<Snapshot | undefined> {
  try {
    const table = await transport.snapshot(seat);
    markOver(seat.id, table.status === "over");
    return table;
  } catch (error) {
    const gone = !standalone && error instanceof Refusal && error.final;
    if (!gone || seatAt(seat.id)?.token !== seat.token) return undefined;
    // A seat that was lost while nobody looked is not dropped without a word.
    if (!seat.over && error.details.why) toast(...explain(error));
    releaseSeat(seat.id, error.details.why === "removed");
    return undefined;
  }
}

const urgency = ({ seat, table }: HeldTable) => (table?.prompt ? 2 : Number(!seat.over));

/** This browser's tables, those that wait for it first. They are looked up whenever the page shows. */
export function useHeldTables(): HeldTable[] {
  const [tables, setTables] = useState(new Map<string, Snapshot | undefined>());
  useEffect(() => {
    const refresh = async () => {
      if (document.hidden) return;
      // All at once, so that rows move only once under a finger.
      const seen = heldSeats.peek().map(async (seat) => [seat.id, await look(seat)] as const);
      setTables(new Map(await Promise.all(seen)));
    };
    refresh();
    const cues = ["visibilitychange", "online"];
    for (const cue of cues) addEventListener(cue, refresh);
    return () => {
      for (const cue of cues) removeEventListener(cue, refresh);
    };
  }, []);
  return heldSeats.value
    .map((seat) => ({
      seat,
      table: tables.get(seat.id),
      unreadable: standalone && tables.has(seat.id) && !tables.get(seat.id),
    }))
    .sort((a, b) => urgency(b) - urgency(a));
}
