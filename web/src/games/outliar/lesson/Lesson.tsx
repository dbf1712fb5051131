import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useDraft } from "../../../kit/device/drafts";
import { playerName } from "../../../kit/device/settings";
import { links } from "../../../kit/links/route";
import { nameOr, sitAtNewTable } from "../../../kit/seats/sit";
import { Button, LinkButton } from "../../../kit/ui/Button";
import { MuteButton } from "../../../kit/ui/MuteButton";
import { TaskButton } from "../../../kit/ui/TaskButton";
import { HUMAN } from "../../../kit/wire/table.gen";
import { Table } from "../table/Table";
import type { Board } from "../wire.gen";
import { Closing } from "./Closing";
import { Coach } from "./Coach";
import { cueOf } from "./cues";
import { isPath, playback } from "./playback";
import { learn } from "./progress";
import { cast, t } from "./texts";
import "./tip.css";
import "./lesson.css";

const nothing = () => null;

function Toolbar({ over }: { over: boolean }) {
  return (
    <>
      <MuteButton />
      <LinkButton variant="quiet" class="ol-skip" href={over ? links.home : links.start("outliar")}>
        {t(over ? "leave" : "skip")}
      </LinkButton>
    </>
  );
}

function Onward({ onAgain }: { onAgain(): void }) {
  const play = () =>
    sitAtNewTable({ game: "outliar", seats: [HUMAN, "easy", "easy", "easy"], pace: "human" });
  return (
    <>
      <Button onClick={onAgain}>{t("again")}</Button>
      <TaskButton variant="primary" icon="play" task={play}>
        {t("real_game")}
      </TaskButton>
    </>
  );
}

interface GameProps {
  earlier: string[];
  onAnswer(answers: string[]): void;
  onAgain(): void;
}

function Game({ earlier, onAnswer, onAgain }: GameProps) {
  const [{ table: live, stop, ...source }] = useState(() => playback(earlier, onAnswer));
  useEffect(() => stop, []);
  useLayoutEffect(
    () => document.querySelector<HTMLElement>("[data-focus-home]")?.focus({ preventScroll: true }),
    [],
  );
  const table = live.value;
  const over = table.status === "over";
  useEffect(() => {
    if (over) learn("lesson", "trade", "vote", "result");
  }, [over]);
  const seats = [nameOr(playerName.value), ...Object.values(cast())];
  const names = useMemo(() => seats, seats);
  const cue = cueOf(table);
  return (
    <div class="ol-lesson ol-tipped" data-cue={cue}>
      <Table
        {...source}
        table={table}
        names={names}
        toolbar={<Toolbar over={over} />}
        tip={over ? <Closing board={table.view as Board} /> : <Coach cue={cue} />}
        afterMatch={<Onward onAgain={onAgain} />}
        badge={nothing}
        openChat={nothing}
      />
    </div>
  );
}

/** A first game on the real table screen, in which the learner is the outliar. */
export default function Lesson() {
  const [answers, setAnswers] = useDraft<string[]>("outliar-lesson", [], isPath);
  const [attempt, setAttempt] = useState(0);
  const again = () => {
    setAnswers(undefined);
    setAttempt(attempt + 1);
  };
  return <Game key={attempt} earlier={answers} onAnswer={setAnswers} onAgain={again} />;
}
