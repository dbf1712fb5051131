import { useEffect } from "preact/hooks";
import { hush, prepareSpeech, speak } from "../../../kit/device/speech";
import { isBoolean, stored } from "../../../kit/device/storage";
import type { TableProps } from "../../../kit/game";
import type { Told } from "../wire.gen";
import { linesFor } from "./lines";

/** Whether discards and calls are said aloud. */
export const spokenPlay = stored("spoken-play", true, isBoolean);

spokenPlay.subscribe((on) => (on ? prepareSpeech() : hush()));

/** Says each discard and call aloud. A line outlasts the table, which a shared device covers straight after a move. */
export function useVoice(onEvents: TableProps["onEvents"]) {
  useEffect(
    () => onEvents((events) => spokenPlay.peek() && speak((events as Told[]).flatMap(linesFor))),
    [onEvents],
  );
}
