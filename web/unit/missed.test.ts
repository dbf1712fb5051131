import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeMissed as disland } from "../src/games/disland/table/narrator";
import { describeMissed as outliar } from "../src/games/outliar/table/words";
import { describeMissed as yixing } from "../src/games/yixing/table/words";
import { setLanguage } from "../src/kit/i18n/language";

const NAMES = [..."甲乙丙丁戊己庚辛"];

/** Beside those of a stored match, the answers that it may lack. */
const RARE = {
  yixing: ["win", "draw", "decline", "kong 5m", "pung 1z", "chow 345p", "pass"],
  outliar: ["detonate", "vote", "swap", "place 0", "target 1", "take c1", "give c2", "cast c0"],
  disland: [
    "use",
    "use 1",
    "teleport 2",
    "push 2",
    "boost 1",
    "charm move",
    "switch move",
    "void",
    "allow",
    "lead 1",
    "leave 1 2",
    "hand 1 move move",
  ],
};

test.each(Object.entries({ yixing, outliar, disland }))(
  "every move of %s can be told in words",
  (game, describe) => {
    const { deals } = JSON.parse(readFileSync(`../internal/record/testdata/first/${game}.json`, "utf8"));
    const actions = new Set([
      ...RARE[game],
      ...deals.flatMap(({ steps }) => steps.flatMap(({ action }) => action ?? [])),
    ]);
    for (const each of ["zh", "ja"]) {
      setLanguage(each);
      for (const action of actions)
        for (const discreet of [true, false])
          expect(describe(action, NAMES, discreet), action).toMatch(/^[^a-z{}]+。$/);
    }
  },
);
