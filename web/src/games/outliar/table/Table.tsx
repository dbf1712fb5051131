import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { Continue } from "../../../kit/prompts/ContinueButton";
import { usePromptSignals } from "../../../kit/prompts/usePrompt";
import { Bubbles } from "../../../kit/talk/Bubbles";
import { Picker } from "../../../kit/talk/Picker";
import { useTalk } from "../../../kit/talk/useTalk";
import { awaitedAmidTalk } from "../../../kit/talk/waiting";
import { IconButton } from "../../../kit/ui/Button";
import { ActionIcon } from "../pieces/ActionIcon";
import { Card } from "../pieces/Card";
import { handHidden } from "../settings";
import { vocabulary } from "../talk/vocabulary";
import type { Board } from "../wire.gen";
import { Dock } from "./Dock";
import { Ending } from "./Ending";
import { LogSheet } from "./LogSheet";
import { Pile } from "./Pile";
import { Seats } from "./Seats";
import { Suspect, Unveil } from "./Secrets";
import { Speak } from "./Speak";
import { Story } from "./Story";
import { activeMove, type Scene, veiled } from "./scene";
import { t } from "./texts";
import { Unmasked } from "./Unmasked";
import { useFlights, useSounds } from "./useCues";
import { useNews } from "./useNews";
import "./styles/table.css";
import "./styles/seats.css";
import "./styles/story.css";
import "./styles/dock.css";
import "./styles/ending.css";
import "./styles/talk.css";

/** The limit on rounds is shown once it is this near. */
const LAST_ROUNDS = 5;

/** The screen on which Outliar is played. Only its parts read the prompt, so a tap does not draw it. */
export function Table(props: TableProps & { tip?: ComponentChildren }) {
  const { table, names } = props;
  const board = table.view as Board;
  const root = useRef<HTMLElement>(null);
  const asked = usePromptSignals(props);
  const talk = useTalk(props, vocabulary);
  const [logOpen, setLogOpen] = useState(false);
  const [unveiled, setUnveiled] = useState(false);
  useSounds(props.onEvents);
  useFlights(root, board);

  const over = table.status === "over";
  const ended = over || board.stage === "ended";
  const me = props.together ? null : table.seat;
  const scene: Scene = useMemo(() => ({ board, names, me }), [board, names, me]);
  const hidden = handHidden.value && !props.replaying;
  const covered = hidden && !unveiled;
  const shown = useMemo(() => (covered ? { ...scene, board: veiled(board) } : scene), [scene, covered]);
  useNews(shown, table.match);

  const openLog = useCallback(() => setLogOpen(true), []);
  const logButton = <IconButton icon="book" label={t("log")} aria-haspopup="dialog" onClick={openLog} />;
  const { game, games, round, max_rounds: most } = board;
  const room = !props.replaying && (board.stage === "choosing" || board.stage === "voting");
  const awaited = awaitedAmidTalk(table, room);
  return (
    <main
      ref={root}
      class="ol-table backdropped"
      data-replaying={props.replaying}
      data-stage={ended ? "ended" : board.stage}
      data-seats={names.length}
      style={{ "--seats": names.length }}
    >
      <header class="ol-bar">
        <h1>{t(most - round < LAST_ROUNDS ? "last_rounds" : "round", { round, most })}</h1>
        <p>{t("game", { game, games })}</p>
        <div>{props.toolbar}</div>
      </header>
      {ended ? (
        <>
          <Ending talk={talk} scene={scene} table={table} logButton={logButton} />
          {props.tip}
          <footer class="ol-onward">
            {props.afterDeal}
            {over && props.afterMatch}
            {!over && !props.replaying && <Continue label={t("next_game")} names={names} asked={asked} />}
          </footer>
        </>
      ) : (
        <>
          <Seats
            scene={shown}
            waitingFor={table.waiting_for}
            asked={asked}
            badge={props.badge}
            onLog={openLog}
          />
          <Story talk={talk} scene={shown} />
          <Pile pile={board.secrets?.pile ?? shown.board.pile} aimed={activeMove(board)?.place} />
          <Picker talk={talk} room={room} />
          <div class="ol-near">
            <div class="ol-secrets">
              {board.secrets && <Unmasked secrets={board.secrets} names={names} />}
              {board.suspect !== null && !board.secrets && (
                <Suspect
                  key={game}
                  open={props.replaying}
                  seat={board.suspect}
                  name={names[board.suspect] ?? ""}
                />
              )}
              {board.suspect !== null && hidden && <Unveil onChange={setUnveiled} />}
              {logButton}
              <Speak talk={talk} round={round} />
            </div>
            {props.tip}
            <Dock
              scene={scene}
              hand={shown.board.hand}
              hidden={hidden}
              waitingFor={awaited.seats}
              talking={awaited.words}
              asked={asked}
            />
          </div>
          <Bubbles talk={talk} />
          <div class="ol-couriers" aria-hidden="true">
            <ActionIcon verb="peek" />
            <Card card="" />
            <Card card="" />
          </div>
        </>
      )}
      {logOpen && <LogSheet talk={talk} scene={scene} onClose={() => setLogOpen(false)} />}
    </main>
  );
}
