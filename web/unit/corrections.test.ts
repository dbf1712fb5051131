import { beforeEach, expect, test, vi } from "vitest";
import { discard, enter, putBack, takeOut } from "../src/games/yixing/tools/sheet/corrections";
import { BLANK } from "../src/games/yixing/tools/sheet/entry";
import { evenings, keep } from "../src/games/yixing/tools/sheet/evenings";
import { transport } from "../src/kit/transport";

const open = () => evenings()[0];
const flowers = () => open().rows.map(({ entry }) => entry.counted);
const record = (counted: number) => enter(open(), open().rows.length, { ...BLANK, winner: 1, counted });

beforeEach(async () => {
  // The deal passes at every hand, so each row must follow the one before.
  vi.spyOn(transport, "tool").mockImplementation(async (_game, _tool, { dealer }) => ({
    payments: [0, 0, 0, 0],
    dealer: (dealer + 1) % 4,
    streak: 0,
  }));
  keep({ began: 1, names: [..."abcd"], firstDealer: 0, options: {}, rows: [] });
  for (const counted of [1, 2, 3, 4, 5, 6]) await record(counted);
});

test("hands come back to their places, in whatever order they left and return", async () => {
  let dice = 1;
  const below = (count: number) => {
    dice = (dice * 75) % 65537;
    return dice % count;
  };
  for (let turn = 0; turn < 200; turn++) {
    const { rows, takenOut = [] } = open();
    const at = below(rows.length + takenOut.length);
    await (at < rows.length ? takeOut(open(), at) : putBack(open(), takenOut[at - rows.length]));
    expect(flowers()).toEqual(flowers().sort());
    expect(open().rows.map(({ dealer }) => dealer)).toEqual(flowers().map((_, row) => row % 4));
  }
});

test("an undone hand that is corrected and recorded is replaced, and the next still comes back after it", async () => {
  for (const row of [5, 4]) await takeOut(open(), row, true);
  await record(9);
  await takeOut(open(), 0);
  discard(open(), open().takenOut[0]);
  await record(7);
  await putBack(open(), open().takenOut[0]);
  expect([flowers(), open().takenOut]).toEqual([[2, 3, 4, 9, 6, 7], []]);
});

test("another tab's hand is not overwritten", async () => {
  const stale = open();
  await record(7);
  expect([await takeOut(stale, 0), flowers().length]).toEqual([false, 7]);
});
