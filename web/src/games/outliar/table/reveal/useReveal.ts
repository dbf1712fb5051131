import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { TableProps } from "../../../../kit/game";
import type { Board, Told } from "../../wire.gen";
import { type Beat, countBeats, endBeats, PACE_SHARE, TOLD } from "./beats";
import { toldSoFar } from "./count";
import { useSounds } from "./useSounds";

interface Telling {
  kind: Told["kind"];
  since: number;
  /** The present beat's place. */
  index: number;
}

function beatsOf(kind: Told["kind"] | undefined, board: Board): Beat[] {
  if (kind === "tally" && board.stage === "tallied") return countBeats(board.log[0]?.moves.length ?? 0);
  return kind === "end" && board.outcome ? endBeats(board) : [];
}

/**
 * Tells a vote or an ending beat by beat, with its sounds. Only an event begins a telling, so a screen that
 * arrives later shows the result at once. So does a replay, and a table that makes no pauses.
 */
export function useReveal({
  table,
  onEvents,
  replaying,
}: Pick<TableProps, "table" | "onEvents" | "replaying">) {
  const whole = table.view as Board;
  const share = replaying || table.abandoned ? 0 : PACE_SHARE[table.pace];
  const [telling, setTelling] = useState<Telling | null>(null);
  useLayoutEffect(
    () =>
      onEvents((events) => {
        const kind = (events[events.length - 1] as Told | undefined)?.kind;
        setTelling(kind === "tally" || kind === "end" ? { kind, since: performance.now(), index: 0 } : null);
      }),
    [onEvents],
  );

  const beats = useMemo(() => (share ? beatsOf(telling?.kind, whole) : []), [share, telling?.kind, whole]);
  const beat = beats[telling?.index ?? 0] ?? TOLD;
  useEffect(() => {
    if (!telling) return;
    if (beat === TOLD) return setTelling(null);
    // Measured from the start, so that a slow screen does not fall behind the others.
    const due = beats.slice(0, telling.index + 1).reduce((sum, { ms }) => sum + ms * share, telling.since);
    const next = () => setTelling((now) => (now === telling ? { ...now, index: now.index + 1 } : now));
    const timer = setTimeout(next, due - performance.now());
    return () => clearTimeout(timer);
  }, [telling]);
  useSounds(onEvents, beat, share > 0);

  return {
    beat,
    board: useMemo(() => toldSoFar(whole, beat), [whole, beat]),
    skip: useCallback(() => setTelling(null), []),
  };
}
