import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import { circleAt } from "../../kit/device/circles";
import { markHosting, markOver, releaseSeat, seatAt } from "../../kit/device/seats";
import { appName } from "../../kit/i18n/app-name";
import { explain } from "../../kit/i18n/errors";
import { HomeButton } from "../../kit/links/HomeButton";
import { TableFaces } from "../../kit/seats/Face";
import { isHost } from "../../kit/seats/presence";
import { resumeJoin, takeSeat } from "../../kit/seats/sit";
import { standalone, transport } from "../../kit/transport";
import { isShutOut } from "../../kit/transport/circles";
import type { Place, Refusal } from "../../kit/transport/transport";
import { Button } from "../../kit/ui/Button";
import { toast } from "../../kit/ui/notices";
import { Page } from "../../kit/ui/Page";
import { Status } from "../../kit/ui/Status";
import type { Snapshot } from "../../kit/wire/table.gen";
import { ShutOut, useMembership } from "../door/membership";
import { useRemembering } from "../history/useRemembering";
import { Lobby } from "../lobby/Lobby";
import { Passing } from "../party/Passing";
import { Reactions } from "../reactions/Reactions";
import { Session } from "../session";
import { Playing } from "./Playing";
import { t } from "./texts";
import { useReconnecting } from "./useReconnecting";
import { useTurnCue } from "./useTurnCue";
import "./table-screen.css";

function Gone({ id, refusal }: { id: string; refusal: Refusal }) {
  const seatLost = refusal.code === "bad_token" && seatAt(id) !== undefined;
  const release = () => releaseSeat(id, refusal.details.why === "removed");
  if (!seatLost && isShutOut(refusal)) return <ShutOut id={id} />;
  return (
    <Status title={explain(refusal)[0]} hint={seatLost ? t("seatLost") : t("startAnother")}>
      {seatLost && <Button onClick={release}>{t("watch")}</Button>}
      <HomeButton />
    </Status>
  );
}

/** Why there is no table to draw. */
function Absent({ id, session }: { id: string; session: Session }) {
  const refusal = session.refusal.value;
  if (refusal?.final) return <Gone id={id} refusal={refusal} />;
  if (session.table.value) return <Status title={t("noScreen")} hint={t("reloadHint")} />;
  const [hint, detail] = refusal ? explain(refusal) : [t("keepsTrying")];
  return <Status busy title={t("opening")} hint={hint} detail={detail} />;
}

/** Tells a player who has become the host, also if that happened while this page was closed. */
function useHostNews(id: string, table: Snapshot | null) {
  const hosting = table ? isHost(table) : undefined;
  useEffect(() => {
    if (hosting === undefined) return;
    if (hosting && seatAt(id)?.hosting === false) toast(t("nowHost"));
    markHosting(id, hosting);
  }, [id, hosting]);
}

function Connected({ id, token, guests }: Place & { guests?: string[] }) {
  const [session] = useState(() => new Session(transport, { id, token }));
  useEffect(() => () => session.close(), [session]);
  useRemembering(session);

  const table = session.table.value;
  const live = session.live.value;
  const gone = session.refusal.value?.final ?? false;
  const over = gone || table?.status === "over";
  useEffect(() => {
    if (live || over) markOver(id, over);
  }, [id, live, over]);
  useHostNews(id, table);
  // A member's seat follows them to each of their devices.
  const seated = table?.seats.some(({ member }) => member && member === circleAt(id)?.member);
  useEffect(() => {
    if (!live || !table || seatAt(id)) return;
    (seated ? takeSeat : resumeJoin)(id, table.game).catch((error) => toast(...explain(error)));
  }, [live, seated]);
  useMembership(id, table, session.refusal.value);
  useReconnecting(table !== null && !live && !gone);
  const call = useTurnCue(guests ? null : table);

  const game = findGame(table?.game);
  if (!table || !game || gone) {
    return (
      <Page title={appName()}>
        <Absent id={id} session={session} />
      </Page>
    );
  }
  return (
    <TableFaces seats={table.seats}>
      {table.status === "waiting" ? (
        <Lobby game={game} table={table} session={session} />
      ) : standalone && guests ? (
        <Passing game={game} host={session} guests={guests} />
      ) : (
        <Playing call={call} key={game.name} game={game} table={table} session={session} />
      )}
      <Reactions session={session} />
    </TableFaces>
  );
}

/** A table, from this browser's seat if it holds one, and otherwise as a spectator. */
export function TableScreen({ id }: { id: string }) {
  const { token = circleAt(id)?.key, guests } = seatAt(id) ?? {};
  return <Connected key={token ?? ""} id={id} token={token} guests={guests} />;
}
