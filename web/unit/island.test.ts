import { expect, test } from "vitest";
import { bowOf } from "../src/games/disland/table/bows";
import { distance, ringOf, roomIn } from "../src/games/disland/table/hexes";
import { layOut } from "../src/games/disland/table/layout";

function island(rings: number) {
  const steps = Array.from({ length: 2 * rings + 1 }, (_, at) => at - rings);
  const cells = steps.flatMap((q) => steps.map((r) => ({ q, r })));
  return cells.filter((cell) => ringOf(cell) <= rings).sort((a, b) => ringOf(a) - ringOf(b));
}

test.each([1, 2, 3])(
  "pieces stay apart, on their cells and large enough, on an island of %i rings",
  (rings) => {
    const cells = island(rings);
    for (let cell = 0; cell < cells.length; cell++)
      for (let crowd = 1; crowd <= 8; crowd++) {
        const pieces = Array.from({ length: 8 }, (_, seat) => (seat < crowd ? cell : 0));
        const { spots, tiles, across } = layOut(cells, pieces);
        const placed = spots.flatMap((spot) => spot ?? []);
        expect(placed).toHaveLength(8);
        placed.forEach((spot, seat) => {
          const room = roomIn(tiles[pieces[seat] ?? 0]?.corners ?? []);
          expect(distance(spot, spot.home) + spot.radius).toBeLessThan(room);
          expect(spot.radius / across).toBeGreaterThan(0.05);
          for (const other of placed.slice(seat + 1))
            expect(distance(spot, other)).toBeGreaterThan(spot.radius + other.radius);
        });
      }
  },
);

test("an arrow goes round a piece in its way, and an attack keeps off its pair's link", () => {
  const cells = island(1);
  const row = [-1, 0, 1].map((q) => cells.findIndex((cell) => cell.q === q && cell.r === 0));
  const layout = layOut(cells, row);
  const [between, link] = [layout.spots[1], bowOf(layout, 0, 2)];
  const attack = link && bowOf(layout, 0, 2, [link]);
  if (!between || !link || !attack) throw new Error("three pieces have no arrows");
  for (const obstacle of [between, link.middle])
    expect(distance(attack.middle, obstacle)).toBeGreaterThan(between.radius);
  expect(distance(link.middle, between)).toBeGreaterThan(between.radius);
});
