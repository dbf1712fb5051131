import { useEffect, useState } from "preact/hooks";
import { playerName } from "../../kit/device/settings";
import type { GameEntry } from "../../kit/game";
import { tidyName } from "../../kit/i18n/names";
import { t as share } from "../../kit/links/share-texts";
import { loadCatalogs } from "../../kit/options/catalog";
import { isHost } from "../../kit/seats/presence";
import { Button, IconButton } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { Pending } from "../../kit/ui/Status";
import { TaskButton } from "../../kit/ui/TaskButton";
import { useLoad } from "../../kit/ui/useLoad";
import { seatNames } from "../bots";
import { ChatButton } from "../chat/ChatButton";
import { Door } from "../door/Door";
import { quitTable, wayBack } from "../door/membership";
import { LobbyBrief } from "../newcomer/LobbyBrief";
import type { SessionProps } from "../props";
import { RulesSheet } from "../Rules";
import { t as common } from "../texts";
import { Arrival } from "./Arrival";
import { Invite } from "./InviteSheet";
import { MoveSeatSheet } from "./MoveSeatSheet";
import { NextStep } from "./NextStep";
import { Rename } from "./Rename";
import { SeatGrid } from "./SeatGrid";
import { GuestSettings, HostSettings } from "./Settings";
import { t } from "./texts";
import "./lobby.css";

type GameProps = SessionProps & { game: GameEntry };

function Settings({ game, ...lobby }: GameProps) {
  const load = useLoad(() => loadCatalogs(game));
  // Fetched while people gather. The table reports a failure when it needs the screen.
  useEffect(() => void game.loadTable().catch(() => {}), [game]);
  if (!load.value) return <Pending load={load} />;
  const Shown = isHost(lobby.table) ? HostSettings : GuestSettings;
  return <Shown {...lobby} catalog={load.value(lobby.table.seats.length)} />;
}

/** The ways out of a seat: to another device, or for good. */
function Exits({ session, table }: SessionProps) {
  const [moving, setMoving] = useState(false);
  const leave = async () => {
    await session.order("leave", {});
    quitTable(session);
  };
  return (
    <div class="lobby-exits">
      {!table.circle && <Button onClick={() => setMoving(true)}>{share("move")}</Button>}
      <TaskButton icon="leave" task={leave}>
        {t("leave")}
      </TaskButton>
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
      {reading && <RulesSheet game={game} given={table.options} onClose={() => setReading(false)} />}
    </Page>
  );
}
