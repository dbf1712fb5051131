import { useEffect } from "preact/hooks";
import type { GameModule } from "../../games/module";
import type { Session } from "../../transport/session";
import { toast } from "../../ui/notices";
import type { Snapshot } from "../../wire/table.gen";
import { hasStandIn } from "./presence";
import { t } from "./texts";

/** How far the page's idea of the table's clock may lag. */
const SLACK_MS = 500;

/** The answers of a prompt that has just closed because the viewer's time ran out. */
function lapsed(session: Session, { prompt, deadline }: Snapshot, after: Snapshot) {
  if (!prompt || !deadline || prompt.id === after.prompt?.id || session.hasAnswered(prompt.id)) return;
  if (after.abandoned || hasStandIn(after) || session.now() < deadline - SLACK_MS) return;
  return prompt.legal;
}

/** Tells the viewer what was played in its name. */
export function useTimeUp(session: Session, describe: GameModule["describeDefault"]) {
  useEffect(() => {
    let last = session.table.peek();
    let told: unknown[] | undefined;
    const stopHearing = session.onEvents((events) => {
      told = events;
    });
    const stopWatching = session.table.subscribe((table) => {
      const legal = last && table && lapsed(session, last, table);
      const seat = table?.seat ?? null;
      last = table;
      told = undefined;
      if (!legal || seat === null || legal.includes("continue")) return;
      // The events come right after their snapshot.
      queueMicrotask(() =>
        toast(t("timeUp", { what: (told && describe?.(told, seat, legal, table?.view)) || t("safeMove") })),
      );
    });
    return () => {
      stopHearing();
      stopWatching();
    };
  }, [session, describe]);
}
