import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import { circleAt } from "../../kit/device/circles";
import { keepAwake } from "../../kit/device/wake-lock";
import { explain } from "../../kit/i18n/errors";
import { links } from "../../kit/links/route";
import { TableFaces } from "../../kit/seats/Face";
import { useSignalOf, useSlice } from "../../kit/signals";
import { transport } from "../../kit/transport";
import { isShutOut } from "../../kit/transport/circles";
import { LinkButton } from "../../kit/ui/Button";
import { useTitle } from "../../kit/ui/Page";
import { useLasting } from "../../kit/ui/useLasting";
import { useLoad } from "../../kit/ui/useLoad";
import { seatNames } from "../bots";
import { Reactions } from "../reactions/Reactions";
import { Session } from "../session";
import { t as frame } from "../table/texts";
import { Canvas } from "./Canvas";
import { Controls } from "./Controls";
import { Foot } from "./Foot";
import { Gathering } from "./Gathering";
import type { Showing } from "./props";
import { ScreenCode } from "./ScreenCode";
import { t } from "./texts";

/** How long a match's ending stays before the standings come. */
const ENDING_MS = 20_000;
const ABANDONED_MS = 6000;
const RETRY_MS = 5000;

function Match({ game, table, names, session }: Showing) {
  const load = useLoad(async () => game.loadStage?.());
  // Nobody is there to ask for another try.
  const retrying = useLasting(Boolean(load.error) && session.live.value, RETRY_MS);
  useEffect(() => void (retrying && load.retry()), [retrying]);
  const Drawn = load.value?.default;
  return (
    <div class="stage-game">
      {Drawn && <Drawn table={table} names={names} onEvents={session.onEvents} takeNews={session.takeNews} />}
    </div>
  );
}

/** One match, from its start through its ending to the standings, or a lobby. */
function Scene(props: Omit<Showing, "names">) {
  const { table } = props;
  const live = useSignalOf(table);
  const names = useSlice(() => seatNames(live.value.seats));
  const [sawPlay] = useState(table.status === "playing");
  const ended = useLasting(table.status === "over", table.abandoned ? ABANDONED_MS : ENDING_MS);
  const playing = table.status === "playing" || (table.status === "over" && sawPlay && !ended);
  const Shown = playing ? Match : Gathering;
  return (
    <TableFaces seats={table.seats}>
      <Shown {...props} names={names} />
      <Foot {...props} names={names} withCode={playing} />
      <Reactions session={props.session} />
    </TableFaces>
  );
}

function Absent({ session }: { session: Session }) {
  const refusal = session.refusal.value;
  const noScreen = session.table.value ? frame("noScreen") : frame("opening");
  return (
    <div class="stage-absent" role="status">
      <h1>{refusal ? explain(refusal)[0] : noScreen}</h1>
      {refusal?.final && <LinkButton href={links.stage("")}>{t("another")}</LinkButton>}
    </div>
  );
}

/** A table on a big screen. It is a spectator even in a browser that holds a seat, and needs no input. */
export function Stage({ id, code }: { id: string; code?: string }) {
  const [session] = useState(
    () => new Session(transport, { id, stage: true, token: code ?? circleAt(id)?.key }),
  );
  useEffect(() => () => session.close(), [session]);
  useEffect(keepAwake, []);
  useTitle(t("title"));
  const table = session.table.value;
  const game = findGame(table?.game);
  if (isShutOut(session.refusal.value)) return <ScreenCode id={id} wrong={code !== undefined} />;
  return (
    <Canvas>
      {table && game && !session.refusal.value?.final ? (
        <Scene key={`${game.name}/${table.match}`} game={game} table={table} session={session} />
      ) : (
        <Absent session={session} />
      )}
      <Controls />
    </Canvas>
  );
}
