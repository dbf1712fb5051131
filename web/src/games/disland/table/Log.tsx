import { useEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../../../kit/ui/Icon";
import { announce } from "../../../kit/ui/notices";
import { Sheet } from "../../../kit/ui/Sheet";
import { PieceIcon } from "../pieces/PieceIcon";
import type { Scene } from "./scene";
import { type Beat, beatsOf, pictureOf, turnsOf, wordsOf } from "./story";
import { t } from "./texts";

/** How many beats a wide screen keeps in view. */
const RECENT = 16;

interface LogProps {
  scene: Scene;
  beats: Beat[];
}

function Line({ scene, beat }: { scene: Scene; beat: Beat }) {
  const picture = pictureOf(beat);
  const hurts = beat.some(({ kind }) => kind === "wounded" || kind === "died");
  return (
    <>
      {picture ? <PieceIcon name={picture} /> : <i class="di-bullet" />}
      <span data-hurts={hurts}>{wordsOf(scene, beat)}</span>
    </>
  );
}

/** Speaks each event once, however many come together. Someone who has just arrived hears the last beat. */
function useNews(scene: Scene, beats: Beat[]) {
  const events = beats.flat();
  const heard = useRef(events.length - (beats[beats.length - 1]?.length ?? 0));
  useEffect(() => {
    const news = beatsOf(events.slice(heard.current)).slice(-RECENT);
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
          <Line scene={scene} beat={beat} />
        </span>
      )),
    [beats, scene.names, scene.me],
  );
  useNews(scene, beats);
  return (
    <button type="button" class="di-story" aria-haspopup="dialog" title={t("log")} onClick={onOpen}>
      <span class="di-recent">{lines}</span>
      <Icon name="book" />
      <span class="visually-hidden">{t("log")}</span>
    </button>
  );
}

/** Every turn, the latest first. */
export function LogSheet({ scene, beats, onClose }: LogProps & { onClose(): void }) {
  const turns = turnsOf(beats).map((turn, index) => (
    <section key={index}>
      <h3>{t("turn_title", { turn: index + 1 })}</h3>
      <ol class="di-lines">
        {turn.map((beat, place) => (
          <li key={place}>
            <Line scene={scene} beat={beat} />
          </li>
        ))}
      </ol>
    </section>
  ));
  return (
    <Sheet title={t("log")} class="di-sheet" onClose={onClose}>
      {turns.reverse()}
    </Sheet>
  );
}
