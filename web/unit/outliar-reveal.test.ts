import { expect, test } from "vitest";
import { stepsAfter } from "../src/games/outliar/lesson/script.gen";
import { countBeats } from "../src/games/outliar/table/reveal/beats";
import { accusation, countingOrder } from "../src/games/outliar/table/reveal/count";

const round = (votes: string[], tally: number[]) => ({ moves: [], votes, tally });

test("the card that decides a vote is turned last", () => {
  expect(countingOrder(round(["wild", "c3", "c3", "c1"], [1, 2, 1, 3]), 3)).toEqual([1, 2, 3, 0]);
  expect(countingOrder(round(["blank", "c3", "c3", "c1"], [0, 1, 0, 2]), 3)).toEqual([1, 2, 0, 3]);
});

test("wilds alone accuse nobody", () => {
  expect(accusation(round(["wild", "blank", "blank", "blank"], [1, 1, 1, 1]), 3)).toEqual({
    accused: null,
    voters: [0],
  });
});

// The lesson's script is written by the rules, with their own rests.
test("the rules rest until a count is over and its verdict has been read", () => {
  const tally = Object.values(stepsAfter)
    .flat()
    .find(({ events }) => events.at(-1)?.kind === "tally");
  const count = countBeats(4).reduce((sum, { ms }) => sum + ms, 0);
  expect(tally?.rest).toBeGreaterThanOrEqual(count + 2000);
});
