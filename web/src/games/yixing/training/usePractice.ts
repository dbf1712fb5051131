import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { emitter } from "../../../kit/emitter";
import { explain } from "../../../kit/i18n/errors";
import { transport } from "../../../kit/transport";
import { toast } from "../../../kit/ui/notices";
import type { Board, Move, Practice, Practised, Told } from "../wire.gen";

/** How long the table rests on what has just happened. */
const restAfter = ({ kind }: Told) => (kind === "draw" || kind === "no_win" ? 350 : 750);

/** `reply` is absent while the bots' moves are being shown. */
interface Scene {
  view?: Board;
  reply?: Practised;
  error?: unknown;
}

function practising(first: Practice, onMoves: (moves: Move[]) => void) {
  const scene = signal<Scene>({});
  const events = emitter<unknown[]>();
  let practice = first;
  let timer: number | undefined;
  let stopped = false;

  function show(reply: Practised, at: number) {
    const { view, told } = reply.frames[at] ?? {};
    const last = at === reply.frames.length - 1;
    scene.value = last ? { view, reply } : { view };
    if (told) events.emit([told]);
    if (!last) timer = window.setTimeout(() => show(reply, at + 1), told ? restAfter(told) : 0);
  }

  async function play(action?: string) {
    const reply = await transport.tool<Practised>("yixing", "practice", { ...practice, action });
    if (stopped) return;
    practice = { ...practice, moves: reply.moves };
    onMoves(reply.moves);
    // After an answer, the first frame is what the table showed before it.
    show(reply, action && reply.frames.length > 1 ? 1 : 0);
  }

  return {
    scene,
    retry() {
      scene.value = {};
      play().catch((error) => {
        scene.value = { error };
      });
    },
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
    act: (action: string) =>
      play(action).then(
        () => true,
        (error) => {
          toast(...explain(error));
          return false;
        },
      ),
    hint: async () =>
      scene.peek().reply ? transport.tool("yixing", "practice", { ...practice, hint: true }) : null,
    onEvents: events.listen,
  };
}

/** Plays a hand against bots, at a person's pace. `onMoves` is given all that is needed to go on after a reload. */
export function usePractice(first: Practice, onMoves: (moves: Move[]) => void) {
  const [{ scene, stop, ...hand }] = useState(() => practising(first, onMoves));
  useEffect(() => {
    hand.retry();
    return stop;
  }, []);
  const { reply } = scene.value;
  const prompt = reply?.legal.length ? { id: reply.moves.length + 1, legal: reply.legal } : null;
  return { ...hand, ...scene.value, prompt };
}
