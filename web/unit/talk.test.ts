import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { en as hostEn } from "../src/games/disland/host/en";
import { ja as hostJa } from "../src/games/disland/host/ja";
import { remarksOn } from "../src/games/disland/host/remarks";
import { zh as hostZh } from "../src/games/disland/host/zh";
import { en as dislandEn } from "../src/games/disland/talk/en";
import { ja as dislandJa } from "../src/games/disland/talk/ja";
import { openRequest } from "../src/games/disland/talk/requests";
import { vocabulary as disland } from "../src/games/disland/talk/vocabulary";
import { zh as dislandZh } from "../src/games/disland/talk/zh";
import type { Board, Told } from "../src/games/disland/wire.gen";
import { en as outliarEn } from "../src/games/outliar/talk/en";
import { ja as outliarJa } from "../src/games/outliar/talk/ja";
import { vocabulary as outliar } from "../src/games/outliar/talk/vocabulary";
import { zh as outliarZh } from "../src/games/outliar/talk/zh";
import { LANGUAGES, setLanguage } from "../src/kit/i18n/language";
import { nextWords, stillOpen } from "../src/kit/talk/choices";
import { type Line, linesOf, VOICES } from "../src/kit/talk/lines";
import { Pacer, REPLY_MS } from "../src/kit/talk/pacing";
import { COSTS, placeBubbles } from "../src/kit/talk/placing";
import { asSpelled, type Phrasebook } from "../src/kit/talk/wordings";

const names = ["Mei", "Ren", "Aki", "{card}$&"];
const PEOPLE = names.map(() => ({ bot: "" }));

const line = (statement: string, more: Partial<Line> = {}): Line => ({
  ...{ seat: 1, statement, moment: 33, index: 0, voice: "plain", variant: 0 },
  ...more,
});

afterEach(() => setLanguage("en"));

/** An example of each entry in the first column of a table in a game's page, by the column's heading. */
function documented(game: string, heading: string, card: string) {
  const page = readFileSync(join(import.meta.dirname, `../../docs/${game}.md`), "utf8");
  const [, rows = ""] = page.match(new RegExp(`^\\| ${heading} \\|.*\\n((?:\\|.*\\n)+)`, "m")) ?? [];
  const examples: Record<string, string> = { N: "2", CARD: card, WEAPON: "handgun" };
  return [...rows.matchAll(/^\| ([^|]+)/gm)]
    .flatMap(([, cell]) => [...cell.matchAll(/`(.+?)`/g)])
    .map(([, entry]) => entry.replace(/[A-Z]+/g, (name) => examples[name] ?? "3"));
}

describe.each([
  ["outliar", outliar, "c0"],
  ["disland", disland, "attack"],
] as const)("%s", (game, vocabulary, card) => {
  const statements = documented(game, "Statement", card);
  const reasons = documented(game, "Reason", card);

  test.each(LANGUAGES)("has %s words for every statement and reason, in every voice", (language) => {
    setLanguage(language);
    expect(Math.min(statements.length, reasons.length)).toBeGreaterThan(8);
    for (const text of [...statements, ...reasons]) {
      const say = statements.includes(text) ? vocabulary.statement : vocabulary.reason;
      for (const [voice, me] of VOICES.flatMap((voice) => [0, 2].map((me) => [voice, me] as const))) {
        const ways = [0, 1, 2, 3].map((variant) => say(line(text, { voice, variant }), { names, me }));
        expect(ways).not.toContain(asSpelled(line(text)));
        expect(ways.join(), text).not.toMatch(/[{}_|]|undefined|NaN/);
        if (me === 2) expect(ways.join(), text).not.toContain("Aki");
        if (statements.includes(text)) expect(new Set(ways).size, text).toBeGreaterThan(1);
      }
    }
  });

  test("orders every statement in the picker", () => {
    expect([...(vocabulary.verbs ?? [])].sort()).toEqual(statements.map((text) => text.split(" ")[0]).sort());
  });

  test("shows an unknown statement as it is spelled", () => {
    for (const say of [vocabulary.statement, vocabulary.reason])
      expect(say(line("constructor_says 2"), { names, me: 0 })).toBe("Constructor says 2");
  });
});

test.each<Phrasebook[]>([
  [outliarEn, outliarZh, outliarJa],
  [dislandEn, dislandZh, dislandJa],
  [hostEn, hostZh, hostJa],
])("every wording of a key has the same blanks, in every language (%#)", (...books) => {
  for (const key of Object.keys(books[0])) {
    const ways = books.flatMap((book) => [book[key]].flat().flatMap((text) => text.split("|")));
    const blanks = ways.map((way) => [...new Set(way.match(/{\w+}/g))].sort().join());
    expect(new Set(blanks).size, key).toBe(1);
  }
});

test("a wording names seats and cards as its reader knows them", () => {
  const read = (text: string, me: number | null) => outliar.statement(line(text), { names, me });
  expect(read("saw 2 c0", 0)).toBe("I saw your colour in Aki’s hand.");
  expect(read("saw 2 c1", 2)).toBe("I saw my colour in your hand.");
  expect(read("saw 2 c2", null)).toBe("I saw their own colour in Aki’s hand.");
  expect(read("suspect 3", 0)).toBe("I suspect {card}$&.");
  expect(outliar.reason(line("detonated 80 2"), { names, me: 2 })).toBe(
    "Two of you came for my colour. I was 80% sure it was me.",
  );
  expect(disland.statement(line("ally 2", { channel: [0, 1] }), { names, me: 0 })).toBe(
    "Let’s win Aki over.",
  );
});

test("a public wording does not depend on what was said in private", () => {
  const [open, secret] = [line("yes"), line("yes", { channel: [0, 1] })];
  const variants = (said: Line[]) =>
    linesOf(said, PEOPLE, "abc").flatMap(({ channel, variant }) => (channel ? [] : variant));
  const [first = 0] = variants([open]);
  expect(variants([secret, open, secret, open])).toEqual([first, first + 1]);
});

test("the picker offers only what leads to a legal statement", () => {
  const legal = ["ask 1", "saw 1 c0", "saw 2 wild", "ready"];
  expect(nextWords(legal, [], ["ready", "gone"])).toEqual(["ready", "ask", "saw"]);
  expect(nextWords(legal, ["saw", "2"])).toEqual(["wild"]);
  expect(stillOpen(legal, ["saw", "3"])).toEqual(["saw"]);
});

test("statements that come together are let out in turn, and each is uttered once", () => {
  vi.useFakeTimers();
  const uttered: number[] = [];
  const pacer = new Pacer((index) => `${uttered.push(index)}`);
  for (const index of [0, 1, 2]) pacer.add(index, index === 0);
  expect(pacer.shown.value).toEqual([0]);
  vi.advanceTimersByTime(REPLY_MS);
  expect(pacer.shown.value).toEqual([0, 1]);
  for (let index = 3; index < 20; index++) pacer.add(index, false);
  vi.runAllTimers();
  expect(uttered).toEqual([...Array(20).keys()]);
  expect(pacer.shown.value).toEqual([]);
});

test("a bubble keeps off what must be tapped, and the oldest gives way where there is no room", () => {
  const room = { left: 0, top: 0, right: 200, bottom: 640 };
  const bubble = { width: 180, height: 36, seat: { left: 60, top: 44, right: 140, bottom: 100 } };
  const below = { ...room, top: 100, cost: COSTS.needed };
  expect(placeBubbles([bubble], room, [])).toMatchObject([{ side: "below" }]);
  expect(placeBubbles([bubble, bubble], room, [below])).toMatchObject([undefined, { side: "above" }]);
});

test("a request stays open until it is answered, and one for a card outlasts a later proposal", () => {
  const board = { turn: 1, step: "choosing", alliances: [{ leader: 1, partner: 0 }] } as Board;
  const open = (...said: [number, string, number[]?][]) => {
    const lines = said.map(([seat, text, channel], index) => line(text, { seat, channel, index }));
    const request = openRequest(lines, lines, board, 0);
    return request && [request.line.statement, request.byCard];
  };
  const pair = [0, 1];
  expect(open([2, "ally 1"], [2, "target 0"])).toBeUndefined();
  expect(open([2, "truce 0"], [1, "play move", pair])).toEqual(["play move", false]);
  expect(open([2, "truce 0"], [1, "play move", pair], [0, "no", pair])).toEqual(["truce 0", false]);
  expect(open([1, "play move", pair], [1, "target 2", pair])).toEqual(["play move", true]);
  expect(open([1, "which", pair], [0, "will move", pair])).toBeUndefined();
});

test("the host remarks on an attack only while the two are allies, and does not harp", () => {
  const told = (kind: Told["kind"], amount = 1, why?: string) => ({
    kind,
    seat: 0,
    other: 1,
    cell: 0,
    amount,
    why,
  });
  const log = [
    ...[told("turn"), told("attacked"), told("allied"), told("attacked"), told("died", 4), told("died", 3)],
    ...[told("turn", 2), told("parted", 0, "left"), told("attacked"), told("died", 0)],
  ];
  expect(remarksOn(log, "").map(({ key }) => key)).toEqual([
    "welcome",
    "advice",
    "stabbed",
    "fell",
    "left",
    "out",
  ]);
});
