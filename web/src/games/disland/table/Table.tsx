import { useCallback, useState } from "preact/hooks";
import { media } from "../../../kit/device/media";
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
import { Request } from "../talk/Request";
import { vocabulary } from "../talk/vocabulary";
import { useAnswering } from "./answering";
import { Deck } from "./Deck";
import { Dock } from "./Dock";
import { Ending } from "./Ending";
import { Findings } from "./Findings";
import { LogSheet, Story } from "./Log";
import { Phases } from "./Phases";
import { PlayerSheet } from "./PlayerSheet";
import { Roster } from "./Roster";
import { Sea } from "./Sea";
import { Secrets, SecretsSheet } from "./Secrets";
import { alliesOf, ownPlayer } from "./scene";
import { t } from "./texts";
import { useKeeping } from "./useKeeping";
import { useScene } from "./useScene";
import { useSounds } from "./useSounds";
import "./styles/common.css";
import "./styles/table.css";
import "./styles/roster.css";
import "./styles/sea.css";
import "./styles/dock.css";
import "./styles/sheets.css";
import "./styles/ending.css";
import "./styles/talk.css";
import "./styles/wide.css";

/** A desktop has the players, the island and the viewer's cards side by side. */
const wide = media("(min-width: 900px) and (min-height: 600px) and (orientation: landscape)");

/** The screen on which D-Island is played. Only its parts read the answer, so a tap does not draw it. */
export function Table(props: TableProps) {
  const { table, names } = props;
  const { scene, beats, beat, host, ended } = useScene(props, props.together ? null : table.seat);
  const { board, me } = scene;
  const asked = usePromptSignals(props);
  const answering = useAnswering(asked, scene);
  const keeping = useKeeping(table, asked);
  const talk = useTalk(props, vocabulary);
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
  const rows = names.length > columns ? 2 : 1;
  const guided = isGuided() && !props.replaying;
  const room = !props.replaying && board.ask === "card";
  const awaited = awaitedAmidTalk(table, room);
  return (
    <main
      class="di-table di-scene backdropped"
      data-wide={wide.value}
      data-pace={table.pace}
      data-replaying={props.replaying}
      data-ended={ended}
      data-columns={columns}
      data-rows={rows}
      data-crowded={rows > 1 || guided}
      style={{ "--columns": columns }}
    >
      <header class="di-bar">
        <h1>{t("turn", { turn, turns })}</h1>
        {games > 1 && <p>{t("game", { game, games })}</p>}
        {wide.value && !ended && <Phases step={board.step} />}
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
            {over && (guided ? <Graduation /> : props.afterMatch)}
            {!over && !props.replaying && <Continue label={t("next_game")} names={names} asked={asked} />}
          </footer>
        </>
      ) : (
        <>
          <Host key={host.hash} {...host} replaying={props.replaying} />
          <Roster
            scene={scene}
            beat={beat}
            answering={answering}
            waitingFor={table.waiting_for}
            badge={props.badge}
            onInspect={setSheet}
          />
          <Sea
            scene={scene}
            beat={beat}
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
            {wide.value && <Deck board={board} />}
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
        <LogSheet talk={talk} remarks={host.remarks} scene={scene} beats={beats} onClose={close} />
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
