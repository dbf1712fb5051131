import { expect, test } from "vitest";
import { tidyName } from "../src/kit/i18n/names";
import { seatNames } from "../src/shell/bots";

test.each(["\u3164", "\u2800", "\u00ad", " \u200d\ufe0f\u0301", "\uffa0\u115f"])("%j is no name", (typed) => {
  expect(tidyName(typed)).toBe("");
});

test("the seats of a table that was stored with twins or blanks are told apart", () => {
  const seats = [
    { name: "Mei" },
    { name: "ＭＥＩ" },
    { name: "\u3164" },
    { name: "oolong" },
    { bot: "easy" },
  ];
  expect(seatNames(seats)).toEqual(["Mei", "ＭＥＩ 2", "Seat 3", "oolong", "Jasmine"]);
});

test("a twin's number is one that nobody else has", () => {
  const seats = ["Mei", "Mei", "mei 2", "Mei"].map((name) => ({ name }));
  expect(seatNames(seats)).toEqual(["Mei", "Mei 3", "mei 2", "Mei 4"]);
});
