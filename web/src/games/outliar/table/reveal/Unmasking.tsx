import { Portrait } from "../../pieces/Portrait";
import type { Board } from "../../wire.gen";
import { moodOf } from "../mood";
import { TOLD } from "./beats";
import "./unmasking.css";

/** The outliar's face, `--face` wide, as its mask is lifted. */
export function Unmasking({ board, seat }: { board: Board; seat: number }) {
  return (
    <span class="ol-unmasking">
      <Portrait seat={seat} mood={moodOf(board, seat, TOLD)} masked />
    </span>
  );
}
