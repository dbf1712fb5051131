import { isHost } from "../../kit/seats/presence";
import { isFree } from "../../kit/seats/sit";
import { transport } from "../../kit/transport";
import { Button } from "../../kit/ui/Button";
import { useTask } from "../../kit/ui/useTask";
import type { Snapshot } from "../../kit/wire/table.gen";
import type { Session } from "../session";
import { lastChoices, pickBot } from "../start/choices";
import { t as start } from "../start/texts";
import { askingWords } from "../table/AfterMatch";
import { MakeRoom } from "./MakeRoom";
import type { LobbyProps } from "./props";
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
export function NextStep({ session, table }: LobbyProps) {
  const [filling, runFill] = useTask();
  const [starting, runStart] = useTask();
  const free = table.seats.filter(isFree).length;
  return (
    <div class="lobby-next">
      <p role="status">{awaited(table, free)}</p>
      {isHost(table) && (
        <div class="lobby-row">
          {free > 0 && (
            <Button aria-busy={filling} onClick={() => runFill(() => fillWithBots(session, table))}>
              {t("fill")}
            </Button>
          )}
          {free === 0 && (table.spectators > 0 || table.asking) && (
            <MakeRoom key={table.game} session={session} table={table} />
          )}
          <Button
            variant="primary"
            disabled={free > 0}
            aria-busy={starting}
            onClick={() => runStart(() => session.orderMatch("start"))}
          >
            {start("start")}
          </Button>
        </div>
      )}
    </div>
  );
}
