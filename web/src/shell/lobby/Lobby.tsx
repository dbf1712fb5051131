import { useEffect, useState } from "preact/hooks";
import { releaseSeat } from "../../kit/device/seats";
import { playerName } from "../../kit/device/settings";
import type { GameEntry } from "../../kit/game";
import { tidyName } from "../../kit/i18n/names";
import { links } from "../../kit/links/route";
import { t as share } from "../../kit/links/share-texts";
import { loadCatalogs } from "../../kit/options/catalog";
import { isHost } from "../../kit/seats/presence";
import { Button, IconButton } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import { useTask } from "../../kit/ui/useTask";
import { seatNames } from "../bots";
import { ChatButton } from "../chat/ChatButton";
import { Door } from "../door/Door";
import { wayBack } from "../door/membership";
import { LobbyBrief } from "../newcomer/LobbyBrief";
import { Rules } from "../Rules";
import { t as common } from "../texts";
import { Arrival } from "./Arrival";
import { Invite } from "./InviteSheet";
import { MoveSeatSheet } from "./MoveSeatSheet";
import { NextStep } from "./NextStep";
import type { LobbyProps } from "./props";
import { Rename } from "./Rename";
import { SeatGrid } from "./SeatGrid";
import { GuestSettings, HostSettings } from "./Settings";
import { t } from "./texts";
import "./lobby.css";

type GameProps = LobbyProps & { game: GameEntry };

function Settings({ game, ...lobby }: GameProps) {
  const load = useLoad(() => loadCatalogs(game));
  // Fetched while people gather. The table reports a failure when it needs the screen.
  useEffect(() => void game.loadTable().catch(() => {}), [game]);
  if (!load.value) return <Pending load={load} />;
  const Shown = isHost(lobby.table) ? HostSettings : GuestSettings;
  return <Shown {...lobby} catalog={load.value(lobby.table.seats.length)} />;
}

/** The ways out of a seat: to another device, or for good. */
function Exits({ session, table }: LobbyProps) {
  const [moving, setMoving] = useState(false);
  const [busy, run] = useTask();
  const leave = async () => {
    await session.order("leave", {});
    session.close();
    location.replace(wayBack(session.place.id)?.href ?? links.home);
    // Once this screen has gone, or it would open again as a spectator's.
    addEventListener("hashchange", () => releaseSeat(session.place.id), { once: true });
  };
  return (
    <div class="lobby-exits">
      {!table.circle && <Button onClick={() => setMoving(true)}>{share("move")}</Button>}
      <Button icon="leave" aria-busy={busy} onClick={() => run(leave)}>
        {t("leave")}
      </Button>
      {moving && <MoveSeatSheet session={session} onClose={() => setMoving(false)} />}
    </div>
  );
}

/** A table before its match: who is coming, and what they will play. */
export function Lobby({ game, ...lobby }: GameProps) {
  const { session, table } = lobby;
  const [reading, setReading] = useState(false);
  const [unnamed, setUnnamed] = useState(() => !table.circle && !tidyName(playerName.peek()));
  const seated = table.seat !== null;
  const actions = (
    <>
      <IconButton icon="book" label={common("rules")} onClick={() => setReading(true)} />
      <ChatButton session={session} table={table} names={seatNames(table.seats)} />
    </>
  );
  return (
    <Page wide title={game.t("title")} action={actions} back={wayBack(session.place.id)}>
      <div class="lobby">
        <div class="stack">
          {!seated && <Arrival {...lobby} />}
          {seated && unnamed && (
            <section class="card lobby-card">
              <h2>{t("askName")}</h2>
              <Rename session={session} name="" onDone={() => setUnnamed(false)} />
            </section>
          )}
          <LobbyBrief key={game.name} game={game} table={table} />
          <SeatGrid {...lobby} />
          <section class="card lobby-card lobby-invite">
            <h2>{share("invite")}</h2>
            <Invite id={session.place.id} table={table} />
          </section>
        </div>
        <div class="stack">
          <Settings key={game.name} game={game} {...lobby} />
          {isHost(table) && <Door {...lobby} />}
          {seated && <Exits {...lobby} />}
        </div>
      </div>
      <NextStep {...lobby} />
      {reading && (
        <Sheet wide title={common("rulesOf", { game: game.t("title") })} onClose={() => setReading(false)}>
          <Rules game={game} given={table.options} />
        </Sheet>
      )}
    </Page>
  );
}
