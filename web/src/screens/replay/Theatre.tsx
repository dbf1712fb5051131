import { useEffect, useRef, useState } from "preact/hooks";
import type { GameEntry, GameModule } from "../../games/module";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { toast } from "../../ui/notices";
import { useTitle } from "../../ui/Page";
import { seatNames } from "../bots";
import { links, type Moment } from "../route";
import { Angles, Steps } from "./Controls";
import { captionOf } from "./caption";
import { type Angle, type Film, seatsOf, tableOf } from "./film";
import type { Move } from "./moment";
import { Options, speed } from "./Options";
import { Study } from "./Study";
import type { Source } from "./source";
import { t } from "./texts";
import { usePlayback } from "./usePlayback";
import "./replay.css";

export interface Showing {
  game: GameEntry;
  screen: GameModule;
  source: Source;
  /** The table's id, unless the record came from a file. */
  table?: string;
  match?: number;
  moment: Moment;
  move: Move;
  link: string;
}

const refuse = async () => false;
const nothing = () => null;

/** The game's own screen, over the controls and beside the study. */
export function Theatre({ film, angle, ...showing }: Showing & { film: Film; angle: Angle }) {
  const { game, screen, source, table, moment, move } = showing;
  const { narrator } = screen;
  const playback = usePlayback(film, moment.step, move, narrator, Number(speed.value));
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
  const caption = captionOf(film, playback.index, names, narrator);
  const next = source.deals.find((deal) => deal > film.deal);
  const angles = { game, angle, deals: source.deals, dealName: narrator.deal, names, studying, move };

  function show(step: number, seat?: number) {
    playback.pause();
    // A study that lies over the table makes way for it.
    const beside = (room.current?.offsetWidth ?? 0) < innerWidth;
    move({ step, study: beside, ...(seat === undefined ? {} : { seat }) });
  }

  return (
    <div class="replay" data-studying={studying} data-step={playback.shot.step} data-deal={film.deal}>
      <div ref={room} class="replay-room">
        <screen.Table
          replaying
          table={tableOf(film, playback.shot.scene)}
          names={names}
          act={refuse}
          onEvents={playback.onEvents}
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
          record={film.record}
          deal={film.deal}
          names={names}
          seat={film.seat ?? null}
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
        <Angles {...angles} />
      </section>
      {optionsOpen && (
        <Options {...showing} film={film} onClose={() => setOptionsOpen(false)}>
          <Angles {...angles} />
        </Options>
      )}
    </div>
  );
}
