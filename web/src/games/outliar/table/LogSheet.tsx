import { SeatMark } from "../../../kit/seats/SeatMark";
import { Sheet } from "../../../kit/ui/Sheet";
import { Cards } from "./Cards";
import { Round } from "./Round";
import { lastSighting, type Scene } from "./scene";
import { t } from "./texts";

/** The hands as last seen, then every round, the latest first. */
export function LogSheet({ scene, onClose }: { scene: Scene; onClose(): void }) {
  const { board, names } = scene;
  const rounds = board.log.map((round, index) => (
    <section key={index}>
      <h3>{t("round", { round: index + 1 })}</h3>
      <Round scene={scene} round={round} live={false} />
    </section>
  ));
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
                <small>{t(seen.stale ? "seen_stale" : "seen_in", { round: seen.round })}</small>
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
