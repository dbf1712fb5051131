import { useRef } from "preact/hooks";
import type { StageProps } from "../../../kit/game";
import { useSignalOf } from "../../../kit/signals";
import { Calls } from "../table/Calls";
import { placesOf } from "../table/places";
import { Triumph } from "../table/triumph/Triumph";
import { useTriumph } from "../table/triumph/useTriumph";
import { useCues } from "../table/useCues";
import { Wall, wallOf } from "../table/Wall";
import { progress } from "../table/words";
import type { Board } from "../wire.gen";
import { Middle } from "./Middle";
import { Player } from "./Player";
import { Reckoning } from "./Reckoning";
import "./stage.css";

/** The mahjong table as a room watches it: every tile upright, and the latest discard large in the middle. */
export default function Stage({ table, names, onEvents }: StageProps) {
  const board = table.view as Board;
  const places = placesOf(table.abandoned ? { ...board, stage: "ended" } : board, names);
  const latest = useSignalOf(places);
  const calls = useCues(onEvents, latest);
  const middle = useRef<HTMLDivElement>(null);
  const [staging, endStaging] = useTriumph(onEvents, board.result);
  // The win, or the call of a drawn hand, is seen before the result covers the table.
  const calling = staging || calls.value.some(({ kind }) => kind === "drawn_hand");
  return (
    <div class="yx-stage backdropped">
      <h1>{progress(board)}</h1>
      {places.map((place) => (
        <Player
          key={place.seat}
          place={place}
          latest={board.last?.seat === place.seat && !board.last.kong}
          middle={middle}
        />
      ))}
      <div ref={middle} class="yx-stage-middle">
        <Wall {...wallOf(board)} />
        <Middle board={board} places={places} abandoned={table.abandoned} />
      </div>
      <Calls calls={calls} places={latest} />
      {staging && board.result && (
        <Triumph options={table.options} result={board.result} places={places} onEnd={endStaging} untouched />
      )}
      {board.result && !calling && !table.abandoned && (
        <Reckoning result={board.result} places={places} title={progress(board)} />
      )}
    </div>
  );
}
