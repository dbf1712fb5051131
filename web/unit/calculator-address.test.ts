import { expect, test } from "vitest";
import { queryOf, readQuery } from "../src/games/yixing/tools/address";

const RULES = [
  { name: "chow", group: "play", default: true, min: 0, max: 0 },
  { name: "max_points", group: "payments", default: 0, min: 0, max: 9999 },
];

test.each([
  ["", {}],
  ["&chows=false&max_points=8", { chow: false, max_points: 8 }],
])("declared chows and the house rule on chows keep apart in an address: %s", (rules, options) => {
  const { sum, unread } = readQuery(new URLSearchParams(`hand=456s88p777z&chow=123m.123p${rules}`), RULES);
  expect(unread).toEqual([]);
  expect(sum.options).toEqual(options);
  expect(sum.draft.melds.map(({ tiles }) => tiles)).toEqual(["123m", "123p"]);
  expect(readQuery(new URLSearchParams(queryOf(sum)), RULES)).toEqual({ sum, unread });
});
