import { applyPatch } from "../../../kit/transport/patch";
import type { Replay } from "../../../kit/wire/record.gen";
import type { AllianceBoard, Board } from "../wire.gen";

/** How things stood at the start, after a turn, or once the penalties were paid. */
export interface Moment {
  turn: number | "start" | "end";
  /** The step of the replay that shows it. */
  step: number;
  lives: number[];
  alliances: AllianceBoard[];
}

export function momentsOf({ scene, frames }: Replay): Moment[] {
  const moments: Moment[] = [];
  let board = scene.view as Board;
  let last = 1;
  const note = (turn: Moment["turn"]) =>
    moments.push({
      turn,
      step: last,
      lives: board.players.map(({ lives }) => lives),
      alliances: board.alliances,
    });
  note("start");
  for (const { patch, step } of frames) {
    const { turn } = board;
    scene = applyPatch(scene, patch);
    board = scene.view as Board;
    // The step that begins a turn may also carry the last of the turn before.
    if (turn > 0 && board.turn > turn) note(turn);
    last = step;
  }
  if (board.turn > 0) note(board.turn);
  const lives = board.outcome?.players.map(({ lives_left }) => lives_left);
  return lives ? [...moments, { turn: "end", step: last, lives, alliances: [] }] : moments;
}
