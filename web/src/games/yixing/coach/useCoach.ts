import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { TableProps } from "../../../kit/game";
import { useSignalOf } from "../../../kit/signals";
import type { Model } from "../table/model";
import type { Board, Hint } from "../wire.gen";
import { coachShown } from "./shown";

/** Out of turn the table may change many times a second, and only the unseen counts follow it. */
const SETTLE_MS = 120;
const RETRY_MS = 3000;

function coaching(
  { table, legal }: Model,
  allowed: ReadonlySignal<boolean>,
  taught: ReadonlySignal<string | undefined>,
) {
  /** Names the prompt and the hand that a hint is for. */
  const moment = computed(() => {
    const { match, prompt, view } = table.value;
    const board = view as Board;
    const own = board.seats[board.seat];
    return `${match}/${board.hand}/${prompt?.id}/${own?.hand}/${own?.drawn}/${own?.flowers}`;
  });
  const shown = computed(() => allowed.value && coachShown.value);
  const wanted = computed(
    () => shown.value && table.value.status === "playing" && !(table.value.view as Board).result,
  );
  const reply = signal<{ moment: string; hint?: Hint; failed?: boolean } | undefined>(undefined);
  const current = computed(() =>
    wanted.value && reply.value?.moment === moment.value ? reply.value : undefined,
  );
  const hint = computed(() => {
    const given = current.value?.hint;
    // An answer may be on its way to the server, or the reply may be ahead of the table's update.
    const fits = given?.suggestion ? legal.value.includes(given.suggestion) : !table.value.prompt;
    return fits ? given : undefined;
  });
  const pointer = signal({ moment: "", tile: "" });
  const pointed = computed(() => (pointer.value.moment === moment.value ? pointer.value.tile : ""));
  return {
    moment,
    shown,
    wanted,
    reply,
    hint,
    failed: computed(() => current.value?.failed ?? false),
    /** A lesson's or the coach's choice, as an action. */
    suggested: computed(() => taught.value ?? hint.value?.suggestion),
    /** The kind that the mouse or the keyboard is on, or "". */
    pointed,
    point(tile: string) {
      if (tile !== pointed.peek()) pointer.value = { moment: moment.peek(), tile };
    },
  };
}

export type Coaching = ReturnType<typeof coaching>;

/** Keeps a hint for the open prompt and the hand as it is now, and never one for any other. */
export function useCoach({ table, hint: ask }: TableProps, model: Model, pointAt?: string): Coaching {
  const allowed = useSignalOf(Boolean(ask));
  const taught = useSignalOf(pointAt);
  const [coach] = useState(() => coaching(model, allowed, taught));
  const moment = coach.moment.value;
  const wanted = coach.wanted.value;

  useEffect(() => {
    if (!wanted) return;
    let current = true;
    let timer = setTimeout(load, table.prompt ? 0 : SETTLE_MS);
    async function load() {
      try {
        const hint = (await ask?.()) as Hint | null;
        if (current) coach.reply.value = { moment, hint: hint ?? undefined };
      } catch {
        if (!current) return;
        coach.reply.value = { moment, failed: true };
        timer = setTimeout(load, RETRY_MS);
      }
    }
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [wanted, ask, moment, table.view]);

  return coach;
}
