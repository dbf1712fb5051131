import { afterEach, expect, test, vi } from "vitest";
import { cueOf } from "../src/games/outliar/lesson/cues";
import { playback } from "../src/games/outliar/lesson/playback";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function begin() {
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  return playback([], () => {});
}

test("the coach follows the suggested path, through its pauses too", async () => {
  const { table, act } = begin();
  const cues: string[] = [];
  table.subscribe((now) => now.status === "playing" && cues.at(-1) !== cueOf(now) && cues.push(cueOf(now)));
  for (const answer of ["trade", "target 2", "give c0", "give c0", "vote", "cast c2"]) {
    expect(await act(answer)).toBe(true);
    vi.runAllTimers();
  }
  expect(cues.join(" ")).toBe("choose shown target give got give_again gone decide shown cast counting");
  expect(table.value.status).toBe("over");
});

test("an answer that is not offered, or that comes in a pause, is not taken", async () => {
  const { table, act } = begin();
  expect(await act("detonate")).toBe(false);
  await act("trade");
  expect(await act("target 2")).toBe(false);
  vi.runAllTimers();
  expect(cueOf(table.value)).toBe("target");
});
