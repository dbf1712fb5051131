import { useCallback, useMemo, useState } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { Continue } from "../../../kit/prompts/ContinueButton";
import { usePromptSignals } from "../../../kit/prompts/usePrompt";
import { Bubbles } from "../../../kit/talk/Bubbles";
import { Picker } from "../../../kit/talk/Picker";
import { TalkButton } from "../../../kit/talk/TalkButton";
import { useTalk } from "../../../kit/talk/useTalk";
import { awaitedAmidTalk } from "../../../kit/talk/waiting";
import { Button } from "../../../kit/ui/Button";
import { Graduation, Guide, isGuided } from "../guide/Guide";
import { Host } from "../host/Host";
import { remarksOn } from "../host/remarks";
import { Request } from "../talk/Request";
import { vocabulary } from "../talk/vocabulary";
import type { Board } from "../wire.gen";
import { useAnswering } from "./answering";
import { Dock } from "./Dock";
import { Ending } from "./Ending";
import { Findings } from "./Findings";
import { LogSheet, Story } from "./Log";
import { PlayerSheet } from "./PlayerSheet";
import { Roster } from "./Roster";
import { Sea } from "./Sea";
import { Secrets, SecretsSheet } from "./Secrets";
import { alliesOf, isRevealed, ownPlayer, type Scene } from "./scene";
import { beatsOf } from "./story";
import { t } from "./texts";
import { useKeeping } from "./useKeeping";
import { useSounds } from "./useSounds";
import "./styles/table.css";
import "./styles/roster.css";
import "./styles/sea.css";
import "./styles/dock.css";
import "./styles/sheets.css";
import "./styles/ending.css";
import "./styles/talk.css";

/** The screen on which D-Island is played. Only its parts read the answer, so a tap does not draw it. */
export function Table(props: TableProps) {
  const { table, names } = props;
  const board = table.view as Board;
  const me = props.together ? null : table.seat;
  const scene: Scene = useMemo(() => ({ board, names, me }), [board, names, me]);
  const asked = usePromptSignals(props);
  const answering = useAnswering(asked, scene);
  const keeping = useKeeping(table, asked);
  const beats = useMemo(() => beatsOf(board.log), [board.log]);
  const talk = useTalk(props, vocabulary);
  const hash = table.deal?.hash ?? "";
  const remarks = useMemo(
    () => (table.bots_talk ? remarksOn(board.log, hash) : []),
    [board.log, hash, table.bots_talk],
  );
  /** A number is a seat. */
  const [sheet, setSheet] = useState<"log" | "secrets" | number | null>(null);
  useSounds(props.onEvents);

  const close = () => setSheet(null);
  const openLog = useCallback(() => setSheet("log"), []);
  function talkTo(ally: number) {
    close();
    if (me !== null) props.openChat([me, ally]);
  }

  const over = table.status === "over";
  const ended = over || board.outcome !== null;
  const own = ownPlayer(scene);
  const secrets = own?.progress && {
    own,
    progress: own.progress,
    board,
  };
  const [ally] = alliesOf(board, me);
  const { turn, turns, game, games } = board;
  const guide = !props.replaying && <Guide table={table} board={board} />;
  const columns = names.length <= 4 ? names.length : Math.ceil(names.length / 2);
  const room = !props.replaying && board.ask === "card";
  const awaited = awaitedAmidTalk(table, room);
  return (
    <main
      class="di-table backdropped"
      data-replaying={props.replaying}
      data-ended={ended}
      data-columns={columns}
      style={{ "--columns": columns }}
    >
      <header class="di-bar">
        <h1>{t("turn", { turn, turns })}</h1>
        {games > 1 && <p>{t("game", { game, games })}</p>}
        <div>{props.toolbar}</div>
      </header>
      {ended ? (
        <>
          <Ending talk={talk} scene={scene} table={table} />
          <footer class="di-onward">
            {guide}
            <Button icon="book" aria-haspopup="dialog" onClick={() => setSheet("log")}>
              {t("log")}
            </Button>
            {props.afterDeal}
            {over && (isGuided() && !props.replaying ? <Graduation /> : props.afterMatch)}
            {!over && !props.replaying && <Continue label={t("next_game")} names={names} asked={asked} />}
          </footer>
        </>
      ) : (
        <>
          <Host
            key={hash}
            remarks={remarks}
            names={names}
            hash={hash}
            beginning={turn <= 1 && !isRevealed(board)}
            replaying={props.replaying}
          />
          <Roster
            scene={scene}
            answering={answering}
            waitingFor={table.waiting_for}
            badge={props.badge}
            onInspect={setSheet}
          />
          <Sea
            scene={scene}
            beat={beats[beats.length - 1] ?? []}
            answering={answering}
            keeping={props.replaying ? undefined : keeping}
          />
          <div class="di-talk">
            <Story scene={scene} beats={beats} onOpen={openLog} />
            <Request talk={talk} board={board} />
            <TalkButton talk={talk} />
          </div>
          <Picker talk={talk} room={room} />
          <div class="di-near">
            {secrets && (
              <Secrets
                {...secrets}
                onOpen={() => setSheet("secrets")}
                onTalk={ally === undefined || props.replaying ? undefined : () => talkTo(ally)}
              />
            )}
            {!props.replaying && <Findings scene={scene} table={table} />}
            {guide}
            <Dock
              scene={scene}
              answering={answering}
              keeping={keeping}
              waitingFor={awaited.seats}
              talking={awaited.words}
            />
          </div>
          <Bubbles talk={talk} />
        </>
      )}
      {sheet === "log" && (
        <LogSheet talk={talk} remarks={remarks} scene={scene} beats={beats} onClose={close} />
      )}
      {sheet === "secrets" && secrets && <SecretsSheet {...secrets} onClose={close} />}
      {typeof sheet === "number" && (
        <PlayerSheet
          scene={scene}
          seat={sheet}
          onTalk={props.replaying ? undefined : talkTo}
          onClose={close}
        />
      )}
    </main>
  );
}
