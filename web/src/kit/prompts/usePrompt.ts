import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableProps } from "../game";
import { defineTexts } from "../i18n";
import { controlsChanged } from "../ui/double-taps";

/** Most answers are stored sooner than this, and need no word. */
const SLOW_MS = 400;

const t = defineTexts("prompt", {
  en: { sending: "Sending…" },
  zh: { sending: "发送中…" },
  ja: { sending: "送信中…" },
});

interface Attempt {
  prompt: string;
  action: string;
  state: "sent" | "slow" | "stored";
}

/** Answers each prompt once. */
export function usePrompt({ table, act }: TableProps) {
  const sent = useRef<Attempt | null>(null);
  const [, redraw] = useState({});
  const prompt = table.prompt ? `${table.match}/${table.prompt.id}` : "";
  if (sent.current?.prompt !== prompt) sent.current = null;
  const pending = sent.current?.action ?? "";
  useLayoutEffect(controlsChanged, [prompt, pending]);

  async function answer(action: string) {
    if (!prompt || sent.current?.prompt === prompt) return;
    const attempt: Attempt = { prompt, action, state: "sent" };
    const become = (state?: Attempt["state"]) => {
      if (sent.current?.prompt !== prompt) return;
      sent.current = state ? { ...attempt, state } : null;
      redraw({});
    };
    sent.current = attempt;
    redraw({});
    const timer = setTimeout(() => become("slow"), SLOW_MS);
    const stored = await act(action);
    clearTimeout(timer);
    become(stored ? "stored" : undefined);
  }

  return {
    /** Tells one prompt from the next, and is "" when there is none. */
    prompt,
    /** The answer that the table does not show yet, or "". */
    pending,
    /** Whether that answer has yet to be stored, so that it must not look played. */
    unstored: pending !== "" && sent.current?.state !== "stored",
    /** What to say of it once it is slow, or "". */
    sending: sent.current?.state === "slow" ? t("sending") : "",
    legal: pending ? [] : (table.prompt?.legal ?? []),
    answer,
  };
}
