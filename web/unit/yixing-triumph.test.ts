import { expect, test } from "vitest";
import { scriptOf, sizeOf } from "../src/games/yixing/table/triumph/script";
import type { Bill, Item } from "../src/games/yixing/wire.gen";

function billOf(worth: Partial<Record<Item, number>>, times = 1): Bill {
  const lines = Object.entries(worth).map(([item, flowers]) => ({ item: item as Item, flowers, tiles: [] }));
  const flowers = lines.reduce((sum, line) => sum + line.flowers, 0);
  const multipliers = times > 1 ? [{ name: "robbed_kong" as const, times }] : [];
  return { lines, flowers, multipliers, points: Math.max(1, flowers) * times };
}

test.each([
  [{}, 1, "brief"],
  [{ flower_tiles: 3 }, 1, "brief"],
  [{ half_flush: 6 }, 1, "fine"],
  [{ full_flush: 4 }, 1, "grand"],
  [{ flower_tiles: 3 }, 6, "grand"],
])("a win with %o, times %i, is %s", (worth, times, size) => {
  expect(sizeOf(billOf(worth, times))).toBe(size);
});

test("the count goes flower by flower, takes off an overlap, and ends on the bill's total", () => {
  const { beats, last } = scriptOf(billOf({ concealed: 2, all_pungs: 3, overlap: -1 }, 2), "fine");
  expect(beats.map(({ flowers }) => flowers)).toEqual([1, 2, 3, 4, 5, 4, 4, 4]);
  expect(beats.at(-1)).toEqual(last);
});

test("a house that pays more for a plain hand makes less of it", () => {
  expect(sizeOf(billOf({ concealed: 12 }), { concealed_flowers: 12 })).toBe("brief");
  expect(sizeOf(billOf({ concealed: 12 }, 3), { concealed_flowers: 12 })).toBe("grand");
});

test("a cap is a step of the count", () => {
  const bill = billOf({ concealed: 4 }, 6);
  expect(scriptOf({ ...bill, cap: 10 }, "grand").last.steps).toBe(scriptOf(bill, "grand").last.steps + 1);
});
