import type { TableProps } from "../../../kit/game";
import { paint } from "../../../kit/seats/looks";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { steady } from "../../../kit/ui/steady";
import { ACTIONS } from "../pieces/kinds";
import { PieceIcon } from "../pieces/PieceIcon";
import { secretsHidden } from "../settings";
import type { PlayerBoard } from "../wire.gen";
import { factsOf } from "./facts";
import { isRevealed, type Scene } from "./scene";
import { t } from "./texts";
import type { Answering } from "./useAnswering";
import { Vitals } from "./Vitals";

interface RosterProps {
  scene: Scene;
  answering: Answering;
  waitingFor: number[];
  badge: TableProps["badge"];
  /** Called for a player who is not lit. */
  onInspect(seat: number): void;
}

const Cards = steady(({ player, revealed }: { player: PlayerBoard; revealed: boolean }) => {
  const shown = revealed ? player.card : "";
  return (
    <span class="di-cards">
      <span key={shown} class="di-laid" data-card={shown || (player.settled ? "back" : "none")}>
        {shown && <PieceIcon name={shown} />}
      </span>
      {ACTIONS.map((card) => {
        const count = player.hand.filter((held) => held === card).length;
        return (
          <span key={card} class="di-left" data-card={card} data-count={count}>
            <PieceIcon name={card} />
            {count}
          </span>
        );
      })}
    </span>
  );
});

/** A plate for each player. It is the target to tap when a prompt asks for one. */
export function Roster({ scene, answering, waitingFor, badge, onInspect }: RosterProps) {
  const { board, names, me } = scene;
  const { litSeats, picked, pick } = answering;
  return (
    <ul class="di-roster" aria-label={t("players")}>
      {board.players.map((player, seat) => {
        const lit = litSeats.includes(seat);
        const awaited = waitingFor.includes(seat);
        const weapon = seat !== me && !secretsHidden.value && player.weapon;
        return (
          <li key={seat}>
            <button
              type="button"
              class="di-plate"
              style={paint(seat)}
              data-seat={seat}
              data-mine={seat === me}
              data-lit={litSeats.length ? lit : undefined}
              data-repeats={lit && answering.verb !== "leave"}
              data-awaited={awaited}
              data-gone={player.cell === null}
              aria-pressed={lit ? picked.includes(seat) : undefined}
              aria-haspopup={lit ? undefined : "dialog"}
              aria-label={[names[seat], ...(awaited ? [t("deciding")] : []), ...factsOf(scene, seat)].join(
                "; ",
              )}
              onClick={() => (lit ? pick(seat) : onInspect(seat))}
            >
              <span class="di-who">
                <SeatMark seat={seat} />
                <bdi>{names[seat]}</bdi>
              </span>
              {player.lives > 0 ? (
                <>
                  <Vitals player={player} />
                  <Cards player={player} revealed={isRevealed(board)} />
                </>
              ) : (
                <strong>{t("out")}</strong>
              )}
              <span class="di-tags">
                {weapon && <PieceIcon name={weapon} />}
                {player.effect && <PieceIcon name={player.effect} />}
                {player.damage > 0 && <b key={player.damage}>−{player.damage}</b>}
              </span>
            </button>
            {badge(seat)}
          </li>
        );
      })}
    </ul>
  );
}
