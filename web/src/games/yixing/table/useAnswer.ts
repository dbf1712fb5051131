import { useRef, useState } from "preact/hooks";
import type { TableProps } from "../../module";
import type { Board } from "../wire.gen";
import { afterDiscard } from "./places";

/** Answers each prompt once, and shows the answer before the server has confirmed it. */
export function useAnswer({ table, act }: TableProps) {
  const sent = useRef<{ prompt: string; action: string } | null>(null);
  const [, redraw] = useState({});
  const view = table.view as Board;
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

  const [verb, tile] = pending.split(" ");
  return {
    board: verb === "discard" && tile ? afterDiscard(view, tile) : view,
    /** Tells one prompt from the next, and is "" when there is none. */
    prompt,
    legal: pending ? [] : (table.prompt?.legal ?? []),
    answer,
  };
}
