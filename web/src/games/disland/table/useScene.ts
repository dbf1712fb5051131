import { useMemo } from "preact/hooks";
import type { StageProps } from "../../../kit/game";
import type { HostProps } from "../host/Host";
import { remarksOn } from "../host/remarks";
import type { Board } from "../wire.gen";
import { isRevealed, type Scene } from "./scene";
import { beatsOf } from "./story";

/** What the table and the stage both draw from: the scene, its beats, and what the host makes of them. */
export function useScene({ table, names }: StageProps, me: number | null) {
  const board = table.view as Board;
  const hash = table.deal?.hash ?? "";
  const scene: Scene = useMemo(() => ({ board, names, me }), [board, names, me]);
  const beats = useMemo(() => beatsOf(board.log), [board.log]);
  const remarks = useMemo(
    () => (table.bots_talk ? remarksOn(board.log, hash) : []),
    [board.log, hash, table.bots_talk],
  );
  const host: HostProps = { remarks, names, hash, beginning: board.turn <= 1 && !isRevealed(board) };
  const ended = table.status === "over" || board.outcome !== null;
  return { scene, beats, beat: beats[beats.length - 1] ?? [], host, ended };
}
