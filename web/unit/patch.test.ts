// @vitest-environment node
import { expect, test } from "vitest";
import { applyPatch } from "../src/kit/transport/patch";

const before = { list: [1, { a: 2 }], "x/y~": 0, kept: { deep: [] }, gone: true };

test("a patch adds, replaces and removes in a copy, which shares what did not change", () => {
  const copy = structuredClone(before);
  const after = applyPatch(before, [
    { op: "replace", path: "/list/1/a", value: null },
    { op: "add", path: "/list/-", value: 3 },
    { op: "replace", path: "/x~1y~0", value: false },
    { op: "remove", path: "/gone" },
  ]);
  expect(after).toStrictEqual({ list: [1, { a: null }, 3], "x/y~": false, kept: { deep: [] } });
  expect(after.kept).toBe(before.kept);
  expect(before).toEqual(copy);
});

test.each(["/list/2", "/list/0/a", "/missing/a"])("a patch of %s does not fit", (path) => {
  expect(() => applyPatch(before, [{ op: "replace", path, value: 1 }])).toThrow("nothing is at");
});

test("a list that keeps its latest items gains one and loses its first", () => {
  const patch = [
    { op: "add", path: "/list/2", value: 3 },
    { op: "remove", path: "/list/0" },
  ];
  expect(applyPatch(before, patch).list).toEqual([{ a: 2 }, 3]);
});
