import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Line as Said } from "../../../kit/talk/lines";
import { Quote } from "../../../kit/talk/Transcript";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { Icon } from "../../../kit/ui/Icon";
import { announce } from "../../../kit/ui/notices";
import { Sheet } from "../../../kit/ui/Sheet";
import { HostLine } from "../host/Host";
import type { Remark } from "../host/remarks";
import { PieceIcon } from "../pieces/PieceIcon";
import { stageAfter, stageOf, turnOf } from "../talk/moments";
import type { Scene } from "./scene";
import { type Beat, beatsOf, pictureOf, turnsOf, wordsOf } from "./story";
import { t } from "./texts";
import { Words } from "./Words";

/** The most beats that are spoken at once, and how many a wide screen keeps in view. */
const MOST_SPOKEN = 16;
const RECENT = 2;

interface LogProps {
  scene: Scene;
  beats: Beat[];
}

/** A beat in words. Faces are too slow to draw for a whole log. */
function Line({ scene, beat, faces }: { scene: Scene; beat: Beat; faces?: boolean }) {
  const picture = pictureOf(beat);
  const hurts = beat.some(({ kind }) => kind === "wounded" || kind === "died");
  return (
    <>
      {picture ? <PieceIcon name={picture} /> : <i class="di-bullet" />}
      <span data-hurts={hurts}>
        {faces ? (
          <Words names={scene.names} say={(names) => wordsOf({ ...scene, names }, beat)} />
        ) : (
          wordsOf(scene, beat)
        )}
      </span>
    </>
  );
}

/** Speaks each event once, however many come together. Someone who has just arrived hears the last beat. */
function useNews(scene: Scene, beats: Beat[]) {
  const events = beats.flat();
  const heard = useRef(events.length - (beats[beats.length - 1]?.length ?? 0));
  useEffect(() => {
    const news = beatsOf(events.slice(heard.current)).slice(-MOST_SPOKEN);
    heard.current = events.length;
    if (news.length) announce(news.map((beat) => wordsOf(scene, beat)).join(" "));
  }, [events.length]);
}

/** What has just happened, in words. It opens the whole log. */
export function Story({ scene, beats, onOpen }: LogProps & { onOpen(): void }) {
  const recent = beats.slice(-RECENT);
  const start = beats.length - recent.length;
  const lines = useMemo(
    () =>
      recent.map((beat, index) => (
        <span key={start + index} class="di-beat" aria-hidden={index < recent.length - 1}>
          <Line scene={scene} beat={beat} faces />
        </span>
      )),
    [beats, scene.names, scene.me],
  );
  useNews(scene, beats);
  return (
    <button
      type="button"
      class="di-story"
      data-coverable
      aria-haspopup="dialog"
      title={t("log")}
      onClick={onOpen}
    >
      <span class="di-recent">{lines}</span>
      <Icon name="book" />
      <span class="visually-hidden">{t("log")}</span>
    </button>
  );
}

interface LogSheetProps extends LogProps {
  talk: TableTalk;
  remarks: Remark[];
  onClose(): void;
}

/** A turn's beats, each with the host's word on it, and each statement before the stage that followed it. */
function entriesOf(turn: Beat[], said: Said[], { scene, talk, remarks }: LogSheetProps) {
  const quotes = (from: number, until: number) =>
    said
      .filter(({ moment }) => stageOf(moment) >= from && stageOf(moment) < until)
      .map((line) => <Quote key={line.index} talk={talk} line={line} />);
  let reached = 0;
  const entries = turn.flatMap((beat, place) => {
    const from = reached;
    reached = Math.max(reached, ...beat.map(stageAfter));
    return [
      ...quotes(from, reached),
      <Line key={place} scene={scene} beat={beat} />,
      ...remarks
        .filter(({ after }) => after && beat.includes(after))
        .map((remark) => <HostLine key={remark.key} remark={remark} names={scene.names} />),
    ];
  });
  return [...entries, ...quotes(reached, Number.POSITIVE_INFINITY)];
}

/** Every turn, the latest first. */
export function LogSheet(props: LogSheetProps) {
  const turns = turnsOf(props.beats).map((turn, index) => {
    const said = props.talk.lines.value.filter(({ moment }) => Math.max(1, turnOf(moment)) === index + 1);
    return (
      <section key={index}>
        <h3>{t("turn_title", { turn: index + 1 })}</h3>
        <ol class="di-lines">
          {entriesOf(turn, said, props).map((entry, place) => (
            <li key={place}>{entry}</li>
          ))}
        </ol>
      </section>
    );
  });
  return (
    <Sheet title={t("log")} class="di-sheet" onClose={props.onClose}>
      {turns.reverse()}
    </Sheet>
  );
}
