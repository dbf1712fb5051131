import type { ReadonlySignal } from "@preact/signals";
import type { TableProps } from "../../../kit/game";
import { paint } from "../../../kit/seats/looks";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { useSlice } from "../../../kit/signals";
import { ACTIONS } from "../pieces/kinds";
import { PieceIcon } from "../pieces/PieceIcon";
import { secretsHidden } from "../settings";
import type { PlayerBoard } from "../wire.gen";
import type { Answering } from "./answering";
import { factsOf } from "./facts";
import { isRevealed, type Scene } from "./scene";
import { t } from "./texts";
import { Vitals } from "./Vitals";

interface RosterProps {
  scene: Scene;
  answering: ReadonlySignal<Answering>;
  waitingFor: number[];
  badge: TableProps["badge"];
  /** Called for a player who is not lit. */
  onInspect(seat: number): void;
}

function Cards({ player, revealed }: { player: PlayerBoard; revealed: boolean }) {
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
}

interface SummaryProps {
  player: PlayerBoard;
  seat: number;
  name: string | undefined;
  mine: boolean;
  revealed: boolean;
}

/** What a plate says of its player. */
function Summary({ player, seat, name, mine, revealed }: SummaryProps) {
  const weapon = !secretsHidden.value && !mine && player.weapon;
  return (
    <>
      <span class="di-who">
        <SeatMark seat={seat} />
        <bdi>{name}</bdi>
      </span>
      {player.lives > 0 ? (
        <>
          <Vitals player={player} />
          <Cards player={player} revealed={revealed} />
        </>
      ) : (
        <strong>{t("out")}</strong>
      )}
      <span class="di-tags">
        {weapon && <PieceIcon name={weapon} />}
        {player.effect && <PieceIcon name={player.effect} />}
        {player.damage > 0 && <b key={player.damage}>−{player.damage}</b>}
      </span>
    </>
  );
}

interface PlateProps extends Pick<RosterProps, "scene" | "answering" | "onInspect"> {
  player: PlayerBoard;
  seat: number;
  awaited: boolean;
}

function Plate({ scene, answering, player, seat, awaited, onInspect }: PlateProps) {
  const { lit, picked, leaving } = useSlice(() => {
    const { litSeats, picked, verb } = answering.value;
    const lit = litSeats.length ? litSeats.includes(seat) : undefined;
    return { lit, picked: lit ? picked.includes(seat) : undefined, leaving: verb === "leave" };
  });
  const name = scene.names[seat];
  const mine = seat === scene.me;
  return (
    <button
      type="button"
      class="di-plate"
      style={paint(seat)}
      data-seat={seat}
      data-mine={mine}
      data-lit={lit}
      data-repeats={Boolean(lit) && !leaving}
      data-awaited={awaited}
      data-gone={player.cell === null}
      aria-pressed={picked}
      aria-haspopup={lit ? undefined : "dialog"}
      aria-label={[name, ...(awaited ? [t("deciding")] : []), ...factsOf(scene, seat)].join("; ")}
      onClick={() => (lit ? answering.peek().pick(seat) : onInspect(seat))}
    >
      <Summary player={player} seat={seat} name={name} mine={mine} revealed={isRevealed(scene.board)} />
    </button>
  );
}

/** A plate for each player. It is the target to tap when a prompt asks for one. */
export function Roster({ waitingFor, badge, ...shared }: RosterProps) {
  return (
    <ul class="di-roster" aria-label={t("players")}>
      {shared.scene.board.players.map((player, seat) => (
        <li key={seat}>
          <Plate {...shared} player={player} seat={seat} awaited={waitingFor.includes(seat)} />
          {badge(seat)}
        </li>
      ))}
    </ul>
  );
}
