import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { HeldCircle } from "../../kit/device/circles";
import { circles } from "../../kit/transport/circles";
import { refusedWith } from "../../kit/transport/transport";
import type { Load } from "../../kit/ui/useLoad";
import type { News, View } from "../../kit/wire/circle.gen";

/** How long a call is shown. */
const CALL_MS = 20 * 60 * 1000;
/** A busy circle is asked no more often than this. */
const GAP_MS = 400;

/** By circle, a number that rises whenever it may have changed. */
const changes = signal<Record<string, number>>({});

/** Has every screen of a circle ask again. */
export function noteChange(id: string) {
  changes.value = { ...changes.peek(), [id]: (changes.peek()[id] ?? 0) + 1 };
}

/** Whether a refusal means that a key will never work again. */
export const isEnded = (error: unknown) => refusedWith(error, "bad_key", "no_circle");

/**
 * Loads something of a circle, and again whenever the circle changes or `question` does. The last answer stays
 * meanwhile, and after a fault.
 */
export function useLive<T>(id: string, load: () => Promise<T>, question = ""): Load<T> & { stale: boolean } {
  const [state, setState] = useState<{ value?: T; error?: unknown; answers?: string }>({});
  const asked = useRef({ question, at: 0, count: 0, answered: 0 });
  useEffect(() => {
    const last = asked.current;
    const ask = async () => {
      const count = ++last.count;
      Object.assign(last, { question, at: Date.now() });
      const next = await load().then(
        (value) => ({ value, error: undefined, answers: question }),
        (error) => ({ error }),
      );
      if (count < last.answered) return;
      last.answered = count;
      setState((before) => ({ ...before, ...next }));
    };
    const timer = setTimeout(
      ask,
      last.question === question ? Math.max(0, last.at + GAP_MS - Date.now()) : 0,
    );
    return () => clearTimeout(timer);
  }, [changes.value[id], question]);
  return { ...state, stale: state.answers !== question, retry: () => noteChange(id) };
}

export const useView = (circle: HeldCircle) => useLive(circle.id, () => circles.view(circle), circle.key);

/** The latest call by someone else, while it is fresh. */
export const latestCall = ({ news, member }: View): News | undefined =>
  news
    .filter(
      (each) =>
        each.kind === "called" && each.member !== member && Date.now() - Date.parse(each.at) < CALL_MS,
    )
    .pop();

/** The tables that someone could sit at or watch now. */
export const liveTables = ({ tables }: View) =>
  tables.filter(({ status, members }) => status !== "over" && members.length > 0);
