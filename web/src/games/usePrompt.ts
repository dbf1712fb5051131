import { useRef, useState } from "preact/hooks";
import type { TableProps } from "./module";

/** Answers each prompt once. */
export function usePrompt({ table, act }: TableProps) {
  const sent = useRef<{ prompt: string; action: string } | null>(null);
  const [, redraw] = useState({});
  const prompt = table.prompt ? `${table.match}/${table.prompt.id}` : "";
  const pending = sent.current?.prompt === prompt ? sent.current.action : "";

  async function answer(action: string) {
    if (!prompt || sent.current?.prompt === prompt) return;
    const attempt = { prompt, action };
    sent.current = attempt;
    redraw({});
    if ((await act(action)) || sent.current !== attempt) return;
    sent.current = null;
    redraw({});
  }

  return {
    /** Tells one prompt from the next, and is "" when there is none. */
    prompt,
    /** The answer that the server has yet to confirm, or "". */
    pending,
    legal: pending ? [] : (table.prompt?.legal ?? []),
    answer,
  };
}
