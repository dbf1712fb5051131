import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Transcript } from "../../../kit/talk/Transcript";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { Mask } from "../pieces/Mask";
import { isBeforeReveal, roundOf } from "../talk/vocabulary";
import { Round } from "./Round";
import type { Scene } from "./scene";
import { t } from "./texts";

/** A taller story follows the talk. A shorter one would lose sight of the round. */
const ROOMY_PX = 300;

/** What has been said since a round was revealed. Each line settles here as its bubble goes. */
function SaidSince({ talk, round, box }: { talk: TableTalk; round: number; box: RefObject<HTMLElement> }) {
  const lines = talk.past.value.filter(
    ({ moment }) => roundOf(moment) > round || (roundOf(moment) === round && !isBeforeReveal(moment)),
  );
  useEffect(() => {
    const story = box.current;
    if (story && lines.length && story.clientHeight > ROOMY_PX) story.scrollTo(0, story.scrollHeight);
  }, [lines.length]);
  return <Transcript talk={talk} lines={lines} />;
}

/** The round being played out. It stays until the next is revealed, so there is time to read it. */
export function Story({ scene, talk }: { scene: Scene; talk: TableTalk }) {
  const { log, round, stage, actor, quorum, outcome } = scene.board;
  const box = useRef<HTMLElement>(null);
  const latest = log[log.length - 1];
  useLayoutEffect(() => {
    const story = box.current;
    const line =
      story?.querySelector<HTMLElement>('[data-active="true"]') ??
      story?.querySelector<HTMLElement>('[data-private="true"]');
    story?.scrollTo(0, line ? line.offsetTop + line.offsetHeight - story.clientHeight + 4 : 0);
  }, [round, stage, actor]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section ref={box} class="ol-story" tabIndex={0} aria-label={t("round", { round: log.length || 1 })}>
      {latest ? (
        <>
          <h2>{t("round", { round: log.length })}</h2>
          <Round key={log.length} scene={scene} round={latest} live={log.length === round} />
        </>
      ) : (
        <div class="ol-goal">
          <Mask />
          <strong>{t("goal", { quorum })}</strong>
          <p>{t("goal_help")}</p>
        </div>
      )}
      {/* Lies are marked as a game ends, and would give the outliar away before its unmasking. */}
      {!outcome && <SaidSince talk={talk} round={log.length} box={box} />}
    </section>
  );
}
