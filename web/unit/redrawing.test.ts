import { signal } from "@preact/signals";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import type { TableProps } from "../src/kit/game";
import { type PromptSignals, usePromptSignals } from "../src/kit/prompts/usePrompt";
import { slice, useSlice } from "../src/kit/signals";

test("a slice keeps its identity until a member changes", () => {
  const table = signal({ hand: ["1m"], wall: 80 });
  const mine = slice(() => ({ hand: table.value.hand }));
  const first = mine.value;
  table.value = { ...table.value, wall: 79 };
  expect(mine.value).toBe(first);
  table.value = { ...table.value, hand: ["2m"] };
  expect(mine.value).toEqual({ hand: ["2m"] });
});

/** A table of two parts, one about the prompt and one about the scores, which notes what is drawn. */
function mount(send: (action: string) => Promise<boolean>) {
  const drawn: string[] = [];
  const held = {} as { asked: PromptSignals };
  const part = (name: string, read: (asked: PromptSignals) => unknown) => () => {
    useSlice(() => read(held.asked));
    drawn.push(name);
    return null;
  };
  const Choices = part("choices", ({ legal }) => legal.value);
  const Scores = part("scores", ({ table }) => table.value.scores);
  function Table(props: TableProps) {
    held.asked = usePromptSignals(props);
    drawn.push("table");
    return [h(Choices, {}), h(Scores, {})];
  }
  const root = document.createElement("div");
  const show = (id: number, scores = [0, 0]) =>
    act(() =>
      render(h(Table, { table: { match: 1, prompt: { id, legal: ["pass"] }, scores }, act: send }), root),
    );
  show(1);
  drawn.length = 0;
  return { drawn, asked: held.asked, show };
}

test("an answer draws only the part that reads the prompt, and is sent once", async () => {
  const send = vi.fn(async () => true);
  const { drawn, asked } = mount(send);
  await act(() => asked.answer("pass"));
  await act(() => asked.answer("pass"));
  expect(drawn).toEqual(["choices"]);
  expect(send).toHaveBeenCalledOnce();
});

test("an update draws only the part whose data changed", () => {
  const { drawn, show } = mount(async () => true);
  show(1, [0, 5]);
  expect(drawn).toEqual(["table", "scores"]);
});

test("a late refusal does not reopen the next prompt", async () => {
  const replies: ((stored: boolean) => void)[] = [];
  const { asked, show } = mount(() => new Promise((reply) => replies.push(reply)));
  const first = asked.answer("pass");
  show(2);
  expect(asked.legal.value).toEqual(["pass"]);
  const second = asked.answer("pass");
  replies[0]?.(false);
  await first;
  expect(asked.pending.value).toBe("pass");
  replies[1]?.(false);
  await second;
  expect(asked.legal.value).toEqual(["pass"]);
});
