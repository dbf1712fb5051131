import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { Continue } from "../../../kit/prompts/ContinueButton";
import { usePromptSignals } from "../../../kit/prompts/usePrompt";
import { Bubbles } from "../../../kit/talk/Bubbles";
import { Picker } from "../../../kit/talk/Picker";
import { useTalk } from "../../../kit/talk/useTalk";
import { awaitedAmidTalk } from "../../../kit/talk/waiting";
import { IconButton } from "../../../kit/ui/Button";
import { type Dimensions, useSize } from "../../../kit/ui/useSize";
import { handHidden } from "../settings";
import { vocabulary } from "../talk/vocabulary";
import { Couriers } from "./Couriers";
import { Dock } from "./Dock";
import { Ending } from "./Ending";
import { Heading } from "./Heading";
import { History } from "./History";
import { LogSheet } from "./LogSheet";
import { Pile } from "./Pile";
import { Room } from "./Room";
import { isBeforeResult } from "./reveal/beats";
import { Skip } from "./reveal/Skip";
import { Suspense } from "./reveal/Suspense";
import { useReveal } from "./reveal/useReveal";
import { Seats } from "./Seats";
import { Story } from "./Story";
import { activeMove, type Scene, veiled } from "./scene";
import { Tools } from "./Tools";
import { t } from "./texts";
import { useNews } from "./useNews";
import "./styles/sky.css";
import "./styles/table.css";
import "./styles/seats.css";
import "./styles/story.css";
import "./styles/dock.css";
import "./styles/ending.css";
import "./styles/talk.css";
import "./styles/history.css";
import "./styles/wide.css";

/** Whether there is room for the felt, with the history beside it. The window stands in until the table is measured. */
const isWide = ({ width, height }: Dimensions) =>
  (width || innerWidth) >= 960 && (height || innerHeight) >= 580;

/** The screen on which Outliar is played. Only its parts read the prompt, so a tap does not draw it. */
export function Table(props: TableProps & { tip?: ComponentChildren }) {
  const { table, names, replaying } = props;
  const { board, beat, skip } = useReveal(props);
  const [root, size] = useSize<HTMLElement>();
  const wide = isWide(size);
  const asked = usePromptSignals(props);
  const talk = useTalk(props, vocabulary);
  const [logOpen, setLogOpen] = useState(false);
  const [unveiled, setUnveiled] = useState(false);

  const over = table.status === "over";
  const ended = over || board.stage === "ended";
  const suspense = isBeforeResult(beat);
  const me = props.together ? null : table.seat;
  const scene: Scene = useMemo(() => ({ board, names, me }), [board, names, me]);
  const hidden = handHidden.value && !replaying;
  const covered = hidden && !unveiled;
  const shown = useMemo(() => (covered ? { ...scene, board: veiled(board) } : scene), [scene, covered]);
  useNews(shown, table.match);

  const openLog = useCallback(() => setLogOpen(true), []);
  const logButton = <IconButton icon="book" label={t("log")} aria-haspopup="dialog" onClick={openLog} />;
  const seats = { scene: shown, beat, asked, badge: props.badge, onLog: openLog };
  const room = !replaying && (board.stage === "choosing" || board.stage === "voting");
  const awaited = awaitedAmidTalk(table, room);
  const tip = !suspense && props.tip;
  const result = ended && !suspense;
  const told = result ? (
    <Ending talk={talk} scene={scene} table={table} logButton={logButton} />
  ) : (
    <Story talk={talk} scene={shown} />
  );
  return (
    <main
      ref={root}
      class="ol-table ol-sky backdropped"
      data-wide={wide}
      data-replaying={replaying}
      data-watching={me === null}
      data-stage={ended ? "ended" : board.stage}
      data-seats={names.length}
      style={{ "--seats": names.length }}
    >
      <header class="ol-bar">
        <Heading board={board} />
        <div>{props.toolbar}</div>
      </header>
      {wide && <Room table={table} {...seats} />}
      {wide && (
        <div class="ol-side">
          {!result && <History scene={shown} />}
          {told}
          {tip}
        </div>
      )}
      {ended ? (
        <>
          {!wide && (suspense ? <Suspense scene={scene} beat={beat} /> : told)}
          {!wide && tip}
          <footer class="ol-onward">
            {/* Whoever skipped ahead of a big screen would spoil it for the room. */}
            {suspense && !table.stages && <Skip onSkip={skip} />}
            {result && (
              <>
                {props.afterDeal}
                {over && props.afterMatch}
                {!over && !replaying && <Continue label={t("next_game")} names={names} asked={asked} />}
              </>
            )}
          </footer>
        </>
      ) : (
        <>
          {!wide && <Seats waitingFor={table.waiting_for} {...seats} />}
          {!wide && told}
          {!wide && <Pile pile={board.secrets?.pile ?? shown.board.pile} aimed={activeMove(board)?.place} />}
          <Picker talk={talk} room={room} />
          <div class="ol-near">
            <Tools
              scene={scene}
              talk={talk}
              replaying={replaying}
              onUnveil={hidden ? setUnveiled : undefined}
              logButton={logButton}
            />
            {!wide && tip}
            <Dock
              scene={scene}
              hand={shown.board.hand}
              hidden={hidden}
              waitingFor={awaited.seats}
              talking={awaited.words}
              asked={asked}
              replaying={replaying}
            />
          </div>
          <Bubbles talk={talk} />
          {!wide && <Couriers board={board} />}
        </>
      )}
      {logOpen && <LogSheet talk={talk} scene={scene} onClose={() => setLogOpen(false)} />}
    </main>
  );
}
