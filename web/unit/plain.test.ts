import { afterEach, expect, test } from "vitest";
import { blocksOf } from "../src/games/plain/prose";
import { offerOf, rowsOf, withArgument } from "../src/games/plain/table/offer";
import { pilesOf } from "../src/games/plain/table/piles";
import { outcomeOf } from "../src/games/plain/table/standings";
import { linesSince } from "../src/games/plain/table/useNews";
import { flatten, Words } from "../src/games/plain/words";
import { setLanguage } from "../src/kit/i18n/language";
import { described } from "../src/kit/seats/names";
import type { Piece, Scene } from "../src/kit/wire/plain.gen";
import type { Snapshot } from "../src/kit/wire/table.gen";
import { describeBot, seatNames } from "../src/shell/bots";

const NAMES = ["Mei", "Ren"];
const words = new Words({
  name: "high_card",
  words: JSON.parse(`{
    "actions": { "bid": "{1:die} × {0}", "drop": "Drop" },
    "translations": { "en": { "duke": "Duke", "won": "{0:seat} won", "__proto__": "odd" }, "zh": { "duke": "公爵" } }
  }`),
});
const say = (key: string, ...args: string[]) => flatten(words.parts({ key, args }), NAMES);

afterEach(() => setLanguage("en"));

test("a text is looked up in the reader's language, then in English, and else shown as written", () => {
  setLanguage("zh");
  expect([say("duke"), say("won", "1"), say("as it is"), words.title()]).toEqual([
    "公爵",
    "Ren won",
    "as it is",
    "High card",
  ]);
  expect(say("{0} {0:card} {1:die} {2:die}", "duke", "4", "0")).toBe("公爵 公爵 4 ?");
});

test("odd keys and missing arguments do no harm", () => {
  expect(["constructor", "__proto__", "toString"].map((key) => say(key))).toEqual([
    "constructor",
    "odd",
    "toString",
  ]);
  expect(say("{0:seat} {1:seat} {2}{9:die}{x} {3}", "7", "length", "{0}", "$&")).toBe("7 length {0}{x} $&");
  expect(["constructor", "names", "hard:old_fox"].map((bot) => describeBot(bot))).toEqual([
    "Constructor",
    "Names",
    "Hard · Old fox",
  ]);
});

test("an action is labelled by its first word, and no two read alike", () => {
  const labels = ["bid 3 4", "drop duke", "constructor 1"].map((action) =>
    flatten(words.action(action), NAMES),
  );
  expect(labels).toEqual(["4 × 3", "Drop Duke", "constructor 1"]);
  expect([0, 1].map((index) => words.argument("bid", index, "3").kind)).toEqual(["text", "die"]);
});

test("rules have headings, lists and paragraphs", () => {
  expect(blocksOf("One\r\ntwo\n\n# Head\nThree\n- a\n  more\n- b\n\n#tag")).toEqual([
    { kind: "paragraph", lines: ["One two"] },
    { kind: "heading", lines: ["Head"] },
    { kind: "paragraph", lines: ["Three"] },
    { kind: "list", lines: ["a more", "b"] },
    { kind: "paragraph", lines: ["#tag"] },
  ]);
});

const BIDS = ["9 5", "9 6", "10 2", "10 5", "10 6", "11 2", "11 6"].map((bid) => `bid ${bid}`);

test("few actions are buttons, many of one word a family, and those on pieces neither", () => {
  const scene = { middle: { zones: [{ pieces: [{ shape: "card", action: "take" }] }] } } as Scene;
  expect(offerOf(["liar", "take", ...BIDS], scene)).toEqual({
    onPieces: true,
    buttons: ["liar"],
    families: [BIDS],
  });
  expect(offerOf(BIDS.slice(1))).toEqual({ onPieces: false, buttons: BIDS.slice(1), families: [] });
});

test("arguments are picked among the legal ones, and later ones stay if they can", () => {
  expect(rowsOf(BIDS, "bid 9 5")).toEqual([
    { values: ["9", "10", "11"], legal: ["9", "10", "11"], chosen: "9" },
    { values: ["2", "5", "6"], legal: ["5", "6"], chosen: "5" },
  ]);
  expect(["10", "11"].map((count) => withArgument(BIDS, "bid 9 5", 0, count))).toEqual([
    "bid 10 5",
    "bid 11 2",
  ]);
  expect(withArgument(["play a b", "play a"], "play a b", 1, "")).toBe("play a");
});

test("only a long run of hidden pieces is a pile", () => {
  const hidden = (count: number): Piece[] => Array(count).fill({ shape: "card" });
  const piles = pilesOf([...hidden(20), { shape: "card", action: "draw" }, ...hidden(2)]);
  expect(piles.map(({ count }) => count)).toEqual([20, 1, 1, 1]);
});

test("a match's outcome names those with the highest score", () => {
  const outcome = (...scores: number[]) =>
    outcomeOf({ status: "over", scores } as Snapshot, [...NAMES, "Kai"].slice(0, scores.length), 0);
  expect([outcome(1, 0), outcome(-1, 0), outcome(2, 2, 0), outcome(1, 1), outcome(3)]).toEqual([
    "You win!",
    "Ren wins",
    "Mei and Ren win",
    "It is a draw",
    "The game is over",
  ]);
});

test("a line of the log is news once, and a new deal starts afresh", () => {
  const at = (number: number, ...keys: string[]) =>
    ({ match: 1, deal: { number }, scene: { log: keys.map((key) => ({ key })) } }) as Snapshot;
  expect(linesSince(at(1, "a"), at(1, "a", "b"))).toEqual([{ key: "b" }]);
  expect(linesSince(at(1, "a", "b"), at(2, "c"))).toEqual([{ key: "c" }]);
});

test("no two of 64 seats look or are called alike", () => {
  const seats = Array.from({ length: 64 }, (_, seat) => (seat ? { bot: "random" } : { name: "Oolong 2" }));
  expect(new Set(seatNames(seats)).size).toBe(64);
  expect(seatNames(seats).filter((name) => name.startsWith("Seat"))).toEqual([]);
  expect(new Set(seats.map((_, seat) => described(seat).look)).size).toBe(64);
});
