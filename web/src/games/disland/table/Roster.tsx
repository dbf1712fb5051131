import type { ReadonlySignal } from "@preact/signals";
import type { TableProps } from "../../../kit/game";
import type { Mood } from "../../../kit/seats/faces";
import { paint } from "../../../kit/seats/looks";
import { useSlice } from "../../../kit/signals";
import { ACTIONS } from "../pieces/kinds";
import { PieceIcon } from "../pieces/PieceIcon";
import { secretsHidden } from "../settings";
import type { PlayerBoard } from "../wire.gen";
import type { Answering } from "./answering";
import { factsOf } from "./facts";
import { Portrait, Standing, Tags } from "./plates";
import { moodOf } from "./poses";
import { isLeader, type Scene } from "./scene";
import type { Beat } from "./story";
import { t } from "./texts";

/** The most letters that fit beside the face on the narrowest plate. */
const SHORT_NAME = 7;

interface RosterProps {
  scene: Scene;
  beat: Beat;
  answering: ReadonlySignal<Answering>;
  waitingFor: number[];
  badge: TableProps["badge"];
  /** Called for a player who is not lit. */
  onInspect(seat: number): void;
}

/** How many of each card a player holds. */
function CardsLeft({ hand }: { hand: string[] }) {
  return (
    <span class="di-cards">
      {ACTIONS.map((card) => {
        const count = hand.filter((held) => held === card).length;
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
  scene: Scene;
  player: PlayerBoard;
  seat: number;
  mood: Mood;
  awaited: boolean;
}

/** What a plate says of its player. */
function Summary({ scene: { board, names, me }, player, seat, mood, awaited }: SummaryProps) {
  const weapon = !secretsHidden.value && seat !== me && player.weapon;
  return (
    <>
      <Portrait seat={seat} mood={mood} leads={isLeader(board, seat)} />
      <span class="di-who" data-long={(names[seat]?.length ?? 0) > SHORT_NAME}>
        <bdi>{names[seat]}</bdi>
      </span>
      <Standing board={board} player={player} awaited={awaited} />
      {player.lives > 0 && <CardsLeft hand={player.hand} />}
      <Tags player={player} weapon={weapon || ""} />
    </>
  );
}

type PlateProps = SummaryProps & Pick<RosterProps, "answering" | "onInspect">;

function Plate({ scene, answering, player, seat, mood, awaited, onInspect }: PlateProps) {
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
      <Summary scene={scene} player={player} seat={seat} mood={mood} awaited={awaited} />
    </button>
  );
}

/** A plate for each player. It is the target to tap when a prompt asks for one. */
export function Roster({ beat, waitingFor, badge, ...shared }: RosterProps) {
  return (
    <ul class="di-roster" aria-label={t("players")}>
      {shared.scene.board.players.map((player, seat) => (
        <li key={seat}>
          <Plate
            {...shared}
            player={player}
            seat={seat}
            mood={moodOf(shared.scene.board, seat, beat)}
            awaited={waitingFor.includes(seat)}
          />
          {badge(seat)}
        </li>
      ))}
    </ul>
  );
}
