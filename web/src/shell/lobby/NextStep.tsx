import { isHost } from "../../kit/seats/presence";
import { isFree } from "../../kit/seats/sit";
import { transport } from "../../kit/transport";
import { TaskButton } from "../../kit/ui/TaskButton";
import type { Snapshot } from "../../kit/wire/table.gen";
import type { SessionProps } from "../props";
import type { Session } from "../session";
import { lastChoices, pickBot } from "../start/choices";
import { t as start } from "../start/texts";
import { askingWords } from "../table/AskForSeat";
import { MakeRoom } from "./MakeRoom";
import { t } from "./texts";

/** From the last seat back: a friend who arrives meanwhile takes the first, and keeps it. */
async function fillWithBots(session: Session, { game, seats }: Snapshot) {
  const info = await transport.describe(game, seats.length);
  const { level, personality } = lastChoices(info);
  for (const [seat, sitting] of [...seats.entries()].reverse()) {
    if (isFree(sitting))
      await session.order("seats", { seat, occupant: pickBot(info, level, personality), if_empty: true });
  }
}

function awaited(table: Snapshot, free: number) {
  if (free > 0) return t("waitFor", { count: free });
  if (isHost(table))
    return askingWords(table) || (table.spectators ? t("standing", { count: table.spectators }) : t("ready"));
  const name = table.seats[table.host ?? -1]?.name;
  return name && t("waitForHost", { name });
}

/** What the table waits for, and the host's way on. Always in view. */
export function NextStep({ session, table }: SessionProps) {
  const free = table.seats.filter(isFree).length;
  return (
    <div class="page-bar lobby-next">
      <p role="status">{awaited(table, free)}</p>
      {isHost(table) && (
        <div class="lobby-row">
          {free > 0 && <TaskButton task={() => fillWithBots(session, table)}>{t("fill")}</TaskButton>}
          {free === 0 && (table.spectators > 0 || table.asking) && (
            <MakeRoom key={table.game} session={session} table={table} />
          )}
          <TaskButton variant="primary" disabled={free > 0} task={() => session.orderMatch("start")}>
            {start("start")}
          </TaskButton>
        </div>
      )}
    </div>
  );
}
