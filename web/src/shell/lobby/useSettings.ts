import { useRef, useState } from "preact/hooks";
import { findGame } from "../../games";
import { explain } from "../../kit/i18n/errors";
import { toast } from "../../kit/ui/notices";
import type { Settings } from "../../kit/wire/table.gen";
import type { Session } from "../session";
import { settingsFor } from "./switch-game";

/** The table's update comes by another road than the reply, and may be a little later. */
const SETTLE_MS = 1000;

function completed({ place, table }: Session, change: Settings) {
  const now = table.peek();
  return change.game && now ? settingsFor(place.id, change.game, now) : change;
}

/** Sends changes in order. Until the table has them they are in `draft`, so quick taps add up. */
export function useSettings(session: Session): [draft: Settings, change: (change: Settings) => void] {
  const [draft, setDraft] = useState<Settings>({});
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const change = (next: Settings) => {
    // A new game or size brings other defaults, which only the server knows.
    const drafted = next.game || next.seats ? next : { ...draft, ...next };
    setDraft(drafted);
    const drop = () => setDraft((now) => (now === drafted ? {} : now));
    queue.current = queue.current
      .then(async () => session.order("settings", await completed(session, next)))
      .then(
        () => setTimeout(drop, SETTLE_MS),
        (error) => {
          drop();
          toast(...explain(error, findGame(session.table.peek()?.game)?.refusals));
        },
      );
  };
  return [draft, change];
}
