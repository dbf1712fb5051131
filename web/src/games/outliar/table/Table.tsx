import { useRef, useState } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { ContinueButton } from "../../../kit/prompts/ContinueButton";
import { usePrompt } from "../../../kit/prompts/usePrompt";
import { Button, IconButton } from "../../../kit/ui/Button";
import { Sheet } from "../../../kit/ui/Sheet";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import { ActionIcon } from "../pieces/ActionIcon";
import { Card } from "../pieces/Card";
import Twist from "../pieces/Twist";
import { handHidden, twistKnown } from "../settings";
import type { Board } from "../wire.gen";
import { Dock } from "./Dock";
import { Ending } from "./Ending";
import { LogSheet } from "./LogSheet";
import { Pile } from "./Pile";
import { Seats } from "./Seats";
import { Suspect, Unveil } from "./Secrets";
import { Story } from "./Story";
import { type Scene, veiled } from "./scene";
import { t } from "./texts";
import { Unmasked } from "./Unmasked";
import { useFlights, useSounds } from "./useCues";
import { useNews } from "./useNews";
import { question, status } from "./words";
import "./styles/table.css";
import "./styles/seats.css";
import "./styles/story.css";
import "./styles/dock.css";
import "./styles/ending.css";

/** The limit on rounds is shown once it is this near. */
const LAST_ROUNDS = 5;

function Opening() {
  const close = () => {
    twistKnown.value = true;
  };
  return (
    <Sheet
      title={t("opening")}
      onClose={close}
      footer={
        <Button variant="primary" large onClick={close}>
          {t("understood")}
        </Button>
      }
    >
      <Twist />
    </Sheet>
  );
}

/** The screen on which Outliar is played. */
export function Table(props: TableProps) {
  const { table, names } = props;
  const board = table.view as Board;
  const root = useRef<HTMLElement>(null);
  const { prompt, pending, unstored, sending, legal, answer } = usePrompt(props);
  const [logOpen, setLogOpen] = useState(false);
  const [unveiled, setUnveiled] = useState(false);
  useSounds(props.onEvents);
  useFlights(root, board);

  const over = table.status === "over";
  const ended = over || board.stage === "ended";
  const scene: Scene = { board, names, me: props.together ? null : table.seat };
  const hidden = handHidden.value && !props.replaying;
  const shown = hidden && !unveiled ? { ...scene, board: veiled(board) } : scene;
  const verb = legal[0]?.split(" ")[0] ?? "";
  const says = verb ? question(scene, verb) : sending || status(scene, table.waiting_for);
  useNews(shown, table.match);
  useAnnounced(!ended && (verb || sending) && says, prompt);

  const openLog = () => setLogOpen(true);
  const logButton = <IconButton icon="book" label={t("log")} aria-haspopup="dialog" onClick={openLog} />;
  const { game, games, round, max_rounds: most } = board;
  return (
    <main
      ref={root}
      class="ol-table backdropped"
      data-replaying={props.replaying}
      data-stage={ended ? "ended" : board.stage}
      data-unstored={unstored}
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
          <Ending scene={scene} table={table} logButton={logButton} />
          <footer class="ol-onward">
            {props.afterDeal}
            {over && props.afterMatch}
            {!over && !props.replaying && (
              <ContinueButton
                label={t("next_game")}
                table={table}
                names={names}
                legal={legal}
                sending={sending}
                onAnswer={answer}
              />
            )}
          </footer>
        </>
      ) : (
        <>
          <Seats
            scene={shown}
            waitingFor={table.waiting_for}
            legal={legal}
            badge={props.badge}
            onAnswer={answer}
            onLog={openLog}
          />
          <Story scene={shown} />
          <Pile board={{ ...shown.board, pile: board.secrets?.pile ?? shown.board.pile }} />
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
            </div>
            <Dock
              scene={scene}
              hand={shown.board.hand}
              prompt={prompt}
              verb={verb}
              legal={legal}
              chosen={hidden ? "" : pending || board.sealed}
              says={says}
              onAnswer={answer}
            />
          </div>
          <div class="ol-couriers" aria-hidden="true">
            <ActionIcon verb="peek" />
            <Card card="" />
            <Card card="" />
          </div>
          {table.seat !== null && !twistKnown.value && !props.replaying && <Opening />}
        </>
      )}
      {logOpen && <LogSheet scene={scene} onClose={() => setLogOpen(false)} />}
    </main>
  );
}
