// @vitest-environment node
import { expect, test, vi } from "vitest";
import { dealAtRandom, dealFromPhrase, roomCode } from "../src/games/outliar/aids/deal";
import { dealerRows } from "../tests/support/dealer-rows";

test("the page's code deals every row of the vectors", () => {
  expect(dealerRows).toHaveLength(96);
  for (const { phrase, players, room, games } of dealerRows) {
    expect(roomCode(phrase, players)).toBe(room);
    const dealt = games.map((_, i) => dealFromPhrase(phrase, players, i + 1));
    expect(dealt).toEqual(games.map(([outliar, decoy]) => ({ outliar, decoy })));
  }
});

test("every seat is drawn by equally many byte values", () => {
  let byte = 0;
  vi.spyOn(crypto, "getRandomValues").mockImplementation(() => Uint8Array.of(byte++ % 256));
  // Of five seats, 255 bytes serve; each is tried once as the draw's first.
  const drawn = Array.from({ length: 256 }, (_, first) => {
    byte = first;
    const { outliar } = dealAtRandom(5);
    return first === 255 && byte > first + 2 ? 0 : outliar;
  });
  expect([1, 2, 3, 4, 5].map((seat) => drawn.filter((each) => each === seat).length)).toEqual([
    51, 51, 51, 51, 51,
  ]);
});
