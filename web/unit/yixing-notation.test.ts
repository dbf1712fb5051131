import { expect, test } from "vitest";
import { sorted, spell, tilesOf } from "../src/games/yixing/tiles/notation";

test.each([
  ["123m7z", ["1m", "2m", "3m", "7z"]],
  ["15f", ["1f", "5f"]],
  ["chow 345p", ["3p", "4p", "5p"]],
  ["pass", []],
])("the tiles in %s", (text, tiles) => expect(tilesOf(text)).toEqual(tiles));

test("tiles are spelt in the order given, and sorted as a hand is", () => {
  const tiles = tilesOf("1z9s31m2p");
  expect(spell(tiles)).toBe("1z9s31m2p");
  expect(spell(sorted(tiles))).toBe("13m2p9s1z");
});
