import { SeatMark } from "../../../kit/seats/SeatMark";
import { Transcript } from "../../../kit/talk/Transcript";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { Sheet } from "../../../kit/ui/Sheet";
import { isBeforeReveal, roundOf } from "../talk/vocabulary";
import { Cards } from "./Cards";
import { Round } from "./Round";
import { lastSighting, type Scene } from "./scene";
import { t } from "./texts";
import { whenSeen } from "./words";

interface LogProps {
  scene: Scene;
  talk: TableTalk;
  onClose(): void;
}

/** The hands as last seen, then every round amid what was said in it, the latest first. */
export function LogSheet({ scene, talk, onClose }: LogProps) {
  const { board, names } = scene;
  const rounds = Array.from({ length: board.round }, (_, index) => {
    const round = board.log[index];
    const said = talk.lines.value.filter(({ moment }) => roundOf(moment) === index + 1);
    return (
      (round || said.length > 0) && (
        <section key={index}>
          <h3>{t("round", { round: index + 1 })}</h3>
          <Transcript talk={talk} lines={said.filter(({ moment }) => isBeforeReveal(moment))} />
          {round && <Round scene={scene} round={round} live={false} />}
          <Transcript talk={talk} lines={said.filter(({ moment }) => !isBeforeReveal(moment))} />
        </section>
      )
    );
  }).filter(Boolean);
  return (
    <Sheet title={t("log")} class="ol-log" onClose={onClose}>
      {names.map((name, seat) => {
        const seen = lastSighting(board, seat);
        return (
          seen && (
            <div key={seat} class="ol-sighting">
              <SeatMark seat={seat} />
              <p>
                <bdi>{name}</bdi>
                <small>{whenSeen(seen)}</small>
              </p>
              <Cards cards={seen.cards} />
            </div>
          )
        );
      })}
      {rounds.length ? rounds.reverse() : <p>{t("log_empty")}</p>}
    </Sheet>
  );
}
