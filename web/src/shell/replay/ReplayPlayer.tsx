import { useEffect, useRef, useState } from "preact/hooks";
import { links } from "../../kit/links/route";
import { Button, IconButton, LinkButton } from "../../kit/ui/Button";
import { toast } from "../../kit/ui/notices";
import { useTitle } from "../../kit/ui/Page";
import { seatNames } from "../bots";
import { Steps, ViewpointControls } from "./Controls";
import { captionOf } from "./caption";
import { Options, speed } from "./Options";
import type { PlayerProps } from "./props";
import { Study } from "./Study";
import { t } from "./texts";
import { seatsOf, type Timeline, tableOf, type Viewpoint } from "./timeline";
import { usePlayback } from "./usePlayback";
import "./replay.css";

const refuse = async () => false;
const nothing = () => null;

/** The game's own screen, over the controls and beside the study. */
export function ReplayPlayer({
  timeline,
  viewpoint,
  ...replay
}: PlayerProps & { timeline: Timeline; viewpoint: Viewpoint }) {
  const { game, screen, source, table, moment, move } = replay;
  const { narrator } = screen;
  const playback = usePlayback(timeline, moment.step, move, narrator, Number(speed.value));
  const [optionsOpen, setOptionsOpen] = useState(false);
  const room = useRef<HTMLDivElement>(null);
  const studying = Boolean(moment.study && game.study);
  const studied = useRef(false);
  studied.current ||= studying;
  useTitle(`${t("replay")} · ${game.t("title")}`);

  useEffect(() => {
    if (source.unchecked) toast(t(source.unchecked));
  }, []);
  // On a short screen the study is opened from the menu, which would cover it.
  useEffect(() => setOptionsOpen(false), [studying]);

  const names = seatNames(seatsOf(source.record));
  const caption = captionOf(timeline, playback.index, names, narrator);
  const next = source.deals.find((deal) => deal > timeline.deal);
  const viewpoints = { game, viewpoint, deals: source.deals, dealName: narrator.deal, names, studying, move };
  const here = { record: timeline.record, step: playback.frame.step, names, seat: timeline.seat ?? null };

  function show(step: number, seat?: number, deal = timeline.deal) {
    playback.pause();
    // A study that lies over the table makes way for it.
    const beside = (room.current?.offsetWidth ?? 0) < innerWidth;
    move({ deal, step, study: beside, ...(seat === undefined ? {} : { seat }) });
  }

  return (
    <div class="replay" data-studying={studying} data-step={playback.frame.step} data-deal={timeline.deal}>
      <div ref={room} class="replay-room">
        <screen.Table
          replaying
          table={tableOf(timeline, playback.frame.position)}
          names={names}
          act={refuse}
          onEvents={playback.onEvents}
          takeNews={playback.takeNews}
          toolbar={
            <>
              <IconButton
                icon="menu"
                label={t("options")}
                aria-haspopup="dialog"
                onClick={() => setOptionsOpen(true)}
              />
              <LinkButton
                variant="quiet"
                class="button-icon"
                icon="close"
                href={table ? links.table(table) : links.home}
                aria-label={t("leave")}
              />
            </>
          }
          afterMatch={null}
          afterDeal={
            next && (
              <Button variant="primary" onClick={() => move({ deal: next, step: undefined })}>
                {t("next", { deal: narrator.deal(next) })}
              </Button>
            )
          }
          badge={nothing}
          openChat={nothing}
        />
      </div>
      {game.study && studied.current && (
        <Study
          study={game.study}
          shown={studying}
          onClose={() => move({ study: false })}
          {...here}
          deal={timeline.deal}
          deals={source.deals}
          excerpt={source.excerpt}
          show={show}
        />
      )}
      <section class="replay-controls" aria-label={t("replay")}>
        <p class="replay-caption" title={caption}>
          <span>{caption}</span>
          <small>
            {playback.index + 1}/{playback.last + 1}
          </small>
        </p>
        <Steps playback={playback} caption={caption} />
        <ViewpointControls {...viewpoints} />
      </section>
      {optionsOpen && (
        <Options {...replay} timeline={timeline} onClose={() => setOptionsOpen(false)}>
          <ViewpointControls {...viewpoints} />
          {screen.FromHere && <screen.FromHere {...here} />}
        </Options>
      )}
    </div>
  );
}
