import { useEffect, useState } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import type { Board, Hint } from "../wire.gen";
import { coachShown } from "./shown";

/** Out of turn the table may change many times a second, and only the unseen counts follow it. */
const SETTLE_MS = 120;
const RETRY_MS = 3000;

/** Keeps a hint for the open prompt and the hand as it is now, and never one for any other. */
export function useCoach({ table, hint: ask }: TableProps, legal: string[]) {
  const board = table.view as Board;
  const own = board.seats[board.seat];
  const prompt = table.prompt?.id;
  const moment = JSON.stringify([table.match, board.hand, prompt, own?.hand, own?.drawn, own?.flowers]);
  const shown = Boolean(ask) && coachShown.value;
  const wanted = shown && table.status === "playing" && !board.result;
  const [reply, setReply] = useState<{ moment: string; hint?: Hint; failed?: boolean }>();
  const [pointer, setPointer] = useState({ moment, tile: "" });

  useEffect(() => {
    if (!wanted) return;
    let current = true;
    let timer = setTimeout(load, prompt === undefined ? SETTLE_MS : 0);
    async function load() {
      try {
        const hint = (await ask?.()) as Hint | null;
        if (current) setReply({ moment, hint: hint ?? undefined });
      } catch {
        if (!current) return;
        setReply({ moment, failed: true });
        timer = setTimeout(load, RETRY_MS);
      }
    }
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [wanted, ask, moment, board]);

  const { hint, failed = false } = wanted && reply?.moment === moment ? reply : {};
  // An answer may be on its way to the server, or the reply may be ahead of the table's update.
  const fits = hint?.suggestion ? legal.includes(hint.suggestion) : prompt === undefined;
  const pointed = pointer.moment === moment ? pointer.tile : "";
  const point = (tile: string) => tile !== pointed && setPointer({ moment, tile });
  return { shown, hint: fits ? hint : undefined, failed, pointed, point };
}
