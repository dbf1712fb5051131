import { useSignalEffect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { markOver, releaseSeat, seatAt } from "../../device/seats";
import { findGame } from "../../games";
import { explain } from "../../i18n/errors";
import { transport } from "../../transport";
import { Session } from "../../transport/session";
import type { Place, Refusal } from "../../transport/transport";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Status } from "../../ui/Status";
import { HomeButton } from "../HomeButton";
import { Playing } from "./Playing";
import { Reconnecting } from "./Reconnecting";
import { t } from "./texts";
import { Waiting } from "./Waiting";
import "./table-screen.css";

function Gone({ id, refusal }: { id: string; refusal: Refusal }) {
  const seatLost = refusal.code === "bad_token";
  return (
    <Status title={explain(refusal)[0]} hint={seatLost ? t("seatLost") : t("startAnother")}>
      {seatLost && <Button onClick={() => releaseSeat(id)}>{t("watch")}</Button>}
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

function Connected({ id, token }: Place) {
  const [session] = useState(() => new Session(transport, { id, token }));
  useEffect(() => () => session.close(), [session]);
  useSignalEffect(() => {
    const over = session.refusal.value?.final || session.table.value?.status === "over";
    // Marking reads the held seats, which another tab may change, so it stays outside the effect.
    if (over || session.live.value) queueMicrotask(() => markOver(id, over));
  });

  const table = session.table.value;
  const game = findGame(table?.game);
  if (!table || !game || session.refusal.value?.final) {
    return (
      <Page title="Parlor">
        <Absent id={id} session={session} />
      </Page>
    );
  }
  return (
    <>
      {table.status === "waiting" ? (
        <Waiting id={id} game={game} table={table} />
      ) : (
        <Playing key={game.name} game={game} table={table} session={session} />
      )}
      {!session.live.value && <Reconnecting />}
    </>
  );
}

/** A table, from this browser's seat if it holds one, and otherwise as a spectator. */
export function TableScreen({ id }: { id: string }) {
  const token = seatAt(id)?.token;
  return <Connected key={token ?? ""} id={id} token={token} />;
}
