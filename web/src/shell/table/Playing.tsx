import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { keepAwake } from "../../kit/device/wake-lock";
import type { Brief, GameEntry, GameModule, Narrator } from "../../kit/game";
import { explain } from "../../kit/i18n/errors";
import { hasCompany, isAsked, isHost } from "../../kit/seats/presence";
import { useSignalOf, useSlice } from "../../kit/signals";
import { IconButton } from "../../kit/ui/Button";
import { lazySheet } from "../../kit/ui/lazySheet";
import { MuteButton } from "../../kit/ui/MuteButton";
import { toast } from "../../kit/ui/notices";
import { Page, useTitle } from "../../kit/ui/Page";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import type { Snapshot } from "../../kit/wire/table.gen";
import { seatNames } from "../bots";
import { ChatOpener, ChatWindow } from "../chat/ChatButton";
import { hasChat, openChat } from "../chat/state";
import { TableBrief } from "../newcomer/TableBrief";
import { isNewTo } from "../newcomer/useBrief";
import type { SessionProps } from "../props";
import type { Session } from "../session";
import { AfterMatch } from "./AfterMatch";
import { TimeBar } from "./Clock";
import { Missed } from "./Missed";
import { ReplayLinks } from "./ReplayLinks";
import { SeatBadge } from "./SeatBadge";
import { Strip } from "./Strip";
import { t } from "./texts";
import { useSay } from "./useSay";

const Menu = lazySheet(async () => (await import("./Menu")).Menu);

interface ToolbarProps {
  session: Session;
  table: ReadonlySignal<Snapshot>;
  names: string[];
  onMenu(): void;
}

function Toolbar({ session, table, names, onMenu }: ToolbarProps) {
  const chatting = useSlice(() => hasChat(table.value));
  return (
    <>
      {chatting ? <ChatOpener session={session} table={table.value} names={names} /> : <MuteButton />}
      <IconButton icon="menu" label={t("menu")} aria-haspopup="dialog" onClick={onMenu} />
    </>
  );
}

interface PlayingProps extends SessionProps {
  game: GameEntry;
  /** What the tab's title should call the player back for, or "". */
  call: string;
  /** Where people share the device: what takes their answers, and the strip that says who holds it. */
  answer?(action: string): Promise<boolean>;
  strip?(narrator: Narrator): ComponentChildren;
  /** Whether they all read the screen now, and the seat that hosts, which any of them may use. */
  together?: boolean;
  host?: Session;
}

/** The game's own screen, amid all that every game shares. */
function Frame(props: PlayingProps & { screen: GameModule; brief?: Brief }) {
  const { game, table, session, call, answer, strip, together, host, screen } = props;
  const [menuOpen, setMenuOpen] = useState(false);
  const playing = table.status === "playing";
  const live = useSignalOf(table);
  const names = useSlice(() => seatNames(live.value.seats));
  const shared = { session, table, names };
  const toolbar = useMemo(
    () => <Toolbar session={session} table={live} names={names} onMenu={() => setMenuOpen(true)} />,
    [session, names],
  );
  const badge = useCallback(
    (seat: number) => <SeatBadge key={seat} session={session} table={live} seat={seat} />,
    [session],
  );
  const openChannel = useCallback((seats: number[]) => openChat(session, seats), [session]);
  const say = useSay(session);
  useTitle(call ? `● ${call} · ${game.t("title")}` : game.t("title"));
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
  const act = useCallback(
    (action: string) =>
      (answer?.(action) ?? session.act(action)).catch((error) => {
        toast(...explain(error, game.refusals));
        return false;
      }),
    [game, session, answer],
  );
  return (
    <>
      <div class="table-frame whole-screen" data-choosing={isAsked(table)}>
        <TableBrief game={game} table={table} brief={props.brief} />
        <Missed {...shared} describe={screen.describeMissed ?? screen.narrator.action} />
        {strip ? strip(screen.narrator) : <Strip {...shared} />}
        <div class="table-room">
          <screen.Table
            table={table}
            names={names}
            act={act}
            say={say}
            takeNews={session.takeNews}
            together={together}
            hint={table.coach && table.seat !== null ? session.hint : undefined}
            onEvents={session.onEvents}
            toolbar={toolbar}
            afterMatch={<AfterMatch {...shared} />}
            afterDeal={<ReplayLinks id={session.place.id} game={game} table={table} />}
            badge={badge}
            openChat={openChannel}
          />
        </div>
        {isAsked(table) && <div key={table.prompt?.id} class="table-turn" data-company={hasCompany(table)} />}
        {isAsked(table) && table.deadline > 0 && (
          <TimeBar key={table.deadline} session={session} table={table} />
        )}
      </div>
      <ChatWindow {...shared} />
      {menuOpen && (
        <Menu
          {...shared}
          game={game}
          screen={screen}
          host={host ?? (isHost(table) ? session : undefined)}
          onClose={() => setMenuOpen(false)}
        />
      )}
    </>
  );
}

/** A newcomer's three lines come with the screen, or they would push it down under a finger. */
async function loadScreen(game: GameEntry) {
  const lines = isNewTo(game.name) ? game.loadBrief?.().catch(() => undefined) : undefined;
  const [table, brief] = await Promise.all([game.loadTable(), lines]);
  return { screen: table.default, brief };
}

/** Loads the game's own screen, and hands it the table. */
export function Playing(props: PlayingProps) {
  const load = useLoad(() => loadScreen(props.game));
  if (load.value) return <Frame {...props} {...load.value} />;
  return (
    <Page title={props.game.t("title")}>
      <Pending load={load} />
    </Page>
  );
}
