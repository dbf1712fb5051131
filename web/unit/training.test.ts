import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { lossOf, trendOf } from "../src/games/yixing/training/figures";
import { dueAmong, rescheduled } from "../src/games/yixing/training/schedule";
import type { Mistake } from "../src/games/yixing/training/store";

const DAY = 24 * 60 * 60 * 1000;

test("a mistake comes back ever later, and the next day after a lapse", () => {
  let mistake: Mistake = { id: "a", cost: 1, due: 0 };
  const waits = [true, true, true, false, true].map((right) => {
    const now = mistake.due + DAY / 4;
    mistake = rescheduled(mistake, right, now);
    return Math.ceil((mistake.due - now) / DAY);
  });
  expect(waits[0]).toBeGreaterThan(1);
  expect(waits[1]).toBeGreaterThan(2 * waits[0]);
  expect(waits[2]).toBeGreaterThan(2 * waits[1]);
  expect(waits[3]).toBe(1);
  expect(waits[4]).toBeLessThan(waits[2]);
});

test("what is being learned is asked before what is new, and nothing early", () => {
  const lapsed = rescheduled({ id: "lapsed", cost: 0.3, due: 0 }, false, 0);
  const all = [{ id: "slip", cost: 1, due: 0 }, { id: "blunder", cost: 5, due: 0 }, lapsed];
  expect(dueAmong(all, DAY / 2).map(({ id }) => id)).toEqual(["blunder", "slip"]);
  expect(dueAmong(all, DAY).map(({ id }) => id)).toEqual(["lapsed", "blunder", "slip"]);
});

test.each([3, 5, 20])("the margin of %i hands takes in the true figure about 95 times in 100", (count) => {
  const random = seedrandom("margins");
  const hand = () => ({
    key: "",
    at: 0,
    decisions: 10,
    lost: { widest: random() + random() + random() + random() },
  });
  const held = Array.from({ length: 2000 }, () => lossOf(Array.from({ length: count }, hand))).filter(
    ({ loss, margin }) => Math.abs(loss - 0.2) <= margin,
  );
  expect(held.length / 2000).toBeGreaterThan(0.93);
  expect(held.length / 2000).toBeLessThan(0.97);
});

test("a trend ends at the latest twenty hands", () => {
  const hands = Array.from({ length: 100 }, (_, at) => ({
    key: "",
    at,
    decisions: 10,
    lost: { call: at < 80 ? 4 : 1 },
  }));
  const trend = trendOf(hands);
  expect([trend[0], trend[trend.length - 1]]).toMatchObject([
    { from: 1, to: 3, loss: 0.4 },
    { from: 81, to: 100, loss: 0.1, margin: 0 },
  ]);
});
