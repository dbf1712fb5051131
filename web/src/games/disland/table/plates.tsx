// The parts of a player's plate that the table and the stage share.
import { Face } from "../../../kit/seats/Face";
import type { Mood } from "../../../kit/seats/faces";
import { PieceIcon } from "../pieces/PieceIcon";
import type { Board, PlayerBoard } from "../wire.gen";
import { isRevealed } from "./scene";
import { t } from "./texts";
import { Crown, Vitals } from "./Vitals";
import "./styles/plates.css";

/** A player's face, under a crown if it leads. */
export function Portrait({ seat, mood, leads }: { seat: number; mood: Mood; leads: boolean }) {
  return (
    <span class="di-face">
      <Face seat={seat} mood={mood} />
      {leads && <Crown />}
    </span>
  );
}

interface StandingProps {
  board: Board;
  player: PlayerBoard;
  /** Whether the player has yet to answer. */
  awaited: boolean;
}

/** Lives, health and the card that is laid, or else that the player is out. */
export function Standing({ board, player, awaited }: StandingProps) {
  if (player.lives === 0) return <strong class="di-out">{t("out")}</strong>;
  const shown = isRevealed(board) ? player.card : "";
  // No card is settled until all have answered.
  const laid = board.step !== "placing" && (player.settled || (board.ask === "card" && !awaited));
  return (
    <>
      <Vitals player={player} />
      <span key={shown} class="di-laid" data-card={shown || (laid ? "back" : "none")}>
        {shown && <PieceIcon name={shown} />}
      </span>
    </>
  );
}

/** The mutation in effect, the damage to come, and a weapon that the viewer has seen. */
export function Tags({ player: { effect, damage }, weapon }: { player: PlayerBoard; weapon?: string }) {
  return (
    <span class="di-tags">
      {weapon && <PieceIcon name={weapon} />}
      {effect && <PieceIcon name={effect} />}
      {damage > 0 && <b key={damage}>−{damage}</b>}
    </span>
  );
}
