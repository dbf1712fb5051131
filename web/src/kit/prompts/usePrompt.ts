import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { TableProps } from "../game";
import { defineTexts } from "../i18n";
import { slice, useSignalOf } from "../signals";
import { controlsChanged } from "../ui/double-taps";
import { releaseFocus } from "../ui/focus";
import type { Snapshot } from "../wire/table.gen";

/** Most answers are stored sooner than this, and need no word. */
const SLOW_MS = 400;

const t = defineTexts("prompt", {
  en: { sending: "Sending…" },
  zh: { sending: "发送中…" },
  ja: { sending: "送信中…" },
});

interface Attempt {
  action: string;
  state: "sent" | "slow" | "stored";
}

function promptSignals(table: ReadonlySignal<Snapshot>, act: ReadonlySignal<TableProps["act"]>) {
  const prompt = computed(() => (table.value.prompt ? `${table.value.match}/${table.value.prompt.id}` : ""));
  // Each prompt gets a signal of its own, so a late reply cannot touch the next one's.
  const slot = computed(() => (prompt.value ? signal<Attempt | null>(null) : null));
  const attempt = computed(() => slot.value?.value);
  const pending = computed(() => attempt.value?.action ?? "");

  async function answer(action: string) {
    const sent = slot.peek();
    if (!sent || sent.peek()) return;
    releaseFocus();
    sent.value = { action, state: "sent" };
    const timer = setTimeout(() => {
      sent.value = { action, state: "slow" };
    }, SLOW_MS);
    const stored = await act.peek()(action);
    clearTimeout(timer);
    sent.value = stored ? { action, state: "stored" } : null;
  }

  return {
    /** The snapshot that the others follow. */
    table,
    /** Tells one prompt from the next, and is "" when there is none. */
    prompt,
    /** The answer that the table does not show yet, or "". */
    pending,
    /** Whether that answer has yet to be stored, so that it must not look played. */
    unstored: computed(() => pending.value !== "" && attempt.value?.state !== "stored"),
    /** What to say of it once it is slow, or "". */
    sending: computed(() => (attempt.value?.state === "slow" ? t("sending") : "")),
    /** The answers that may be given now: none once one is on its way. */
    legal: slice(() => (pending.value ? [] : (table.value.prompt?.legal ?? []))),
    /** Sends an answer, unless the open prompt has had one. */
    answer,
  };
}

/** The open prompt and the viewer's answer to it. */
export type PromptSignals = ReturnType<typeof promptSignals>;

/** Answers each prompt once. An answer draws again only the components that read these signals. */
export function usePromptSignals(props: TableProps): PromptSignals {
  const table = useSignalOf(props.table);
  const act = useSignalOf(props.act);
  const [signals] = useState(() => promptSignals(table, act));
  useLayoutEffect(() => signals.prompt.subscribe(controlsChanged), []);
  useLayoutEffect(() => signals.pending.subscribe(controlsChanged), []);
  return signals;
}

/** The same as plain values, for a table that is small enough to draw whole at each answer. */
export function usePrompt(props: TableProps) {
  const { prompt, pending, unstored, sending, legal, answer } = usePromptSignals(props);
  return {
    prompt: prompt.value,
    pending: pending.value,
    unstored: unstored.value,
    sending: sending.value,
    legal: legal.value,
    answer,
  };
}
