import { useEffect } from "preact/hooks";
import { hasCompany, isAsked } from "../../../kit/seats/presence";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { keptIn } from "../settings";
import type { Board } from "../wire.gen";
import type { Answering } from "./useAnswering";

export type Keepable = keyof typeof keptIn;

const ANSWERS = { mutate: "pass", part: "keep" };

/** In milliseconds. Among people it is as long as a thought, so that speed gives nothing away. */
const delay = (table: Snapshot) =>
  hasCompany(table) ? 900 + Math.random() * 1700 : 300 + Math.random() * 300;

/** The two standing answers: keep my mutation card, and keep my alliances. */
export function useKeeping(table: Snapshot, board: Board, { prompt, legal, answer }: Answering) {
  const game = `${table.code}/${table.match}/${board.game}/${table.seat}`;
  const isOn = (ask: Keepable) => keptIn[ask].value === game;
  const { ask } = board;
  const due = (ask === "mutate" || ask === "part") && legal.includes(ANSWERS[ask]) && isOn(ask) ? ask : null;
  const asked = isAsked(table);

  useEffect(() => {
    if (!due || !asked) return;
    const timer = setTimeout(() => answer(ANSWERS[due]), delay(table));
    return () => clearTimeout(timer);
  }, [due, asked, prompt]);

  return {
    /** The open question, if it is about to answer itself. */
    due,
    isOn,
    set(ask: Keepable, on: boolean) {
      keptIn[ask].value = on ? game : "";
    },
  };
}

export type Keeping = ReturnType<typeof useKeeping>;
