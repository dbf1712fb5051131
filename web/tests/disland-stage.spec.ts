import type { Page } from "@playwright/test";
import { MUTATIONS } from "../src/games/disland/pieces/kinds";
import type { Snapshot } from "../src/kit/wire/table.gen";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { expectReadable, TV } from "./support/big-screen";
import {
  after,
  allied,
  betrayal,
  ending,
  opening,
  splitBlow,
  toEveryone,
  told,
  withLongNames,
} from "./support/disland-scenes";
import { answer, castAway } from "./support/disland-table";
import { order } from "./support/friends";
import { scripted } from "./support/scripted";

test.use({ viewport: TV });

const onStage = (page: Page, table: Snapshot) => scripted(page, table, ".ds-stage", "stage");
const caption = (page: Page) => page.locator(".ds-caption");

test("the stage lights who is awaited, quotes them, and turns the cards over together", async ({
  page,
  tables,
}) => {
  const [mei, ren, aki] = await castAway(tables, 3);
  await page.goto(`#/stage/${mei.id}`);
  const awaited = page.locator('.ds-seat[data-awaited="true"] bdi');
  await expect(awaited).toHaveText(["Mei", "Ren", "Aki"]);
  await expect(page.locator(".ds-host")).toBeVisible();

  await order(tables, ren, "say", { statement: "ally 0" });
  await expect(page.locator('.talk-bubble[data-speaker="1"]')).toContainText("Mei");
  await expectReadable(page);

  await answer(tables, mei, "play attack");
  await answer(tables, ren, "play move");
  await expect(awaited).toHaveText(["Aki"]);
  await expect(page.locator('.di-laid[data-card="back"]')).toHaveCount(2);
  await expect(page.locator(".ds-stage .dp-icon, .di-card-mark")).toHaveCount(0);
  await audit(page, "D-Island's stage");

  await answer(tables, aki, "play move");
  await expect(page.locator(".ds-cards li")).toHaveText(["Attack", "Move"]);
  await expect(page.locator('.ds-cards [data-card="move"] .face')).toHaveCount(2);
  await expect(page.locator('[data-piece="0"] .di-card-mark')).toHaveAttribute("data-card", "attack");
  await expect(page.locator('[data-suit="weapon"], [data-suit="mutation"]')).toHaveCount(0);
});

test("the stage acts out a betrayal and a drowning, and the host has a word", async ({ page, tables }) => {
  const start = await opening(tables, 4, "original");
  const { show } = await onStage(page, allied(start));
  await show(betrayal(start));
  await expect(page.locator(".di-stamp")).toHaveText("Betrayal!");
  await expect(page.locator(".ds-host")).toContainText("Aki");

  const marked = after(start, [told("marked", 0, { cell: 3 })], (board) => {
    board.cells[3].state = "marked";
    board.players[1].cell = 3;
  });
  await show(marked);
  await expect(page.getByText("Sinks this turn")).toBeVisible();
  const sinking = [told("sank", 0, { cell: 3 }), told("died", 1, { why: "drowned", amount: 4 })];
  await show(
    after(marked, sinking, (board) => {
      board.cells[3].state = "sunk";
      Object.assign(board.players[1], { cell: null, health: 0, lives: 4 });
    }),
  );
  await expect(caption(page)).toHaveText("Ren drowns, and loses a life.");
  await expect(page.locator('[data-piece="1"] [data-motion="drown"]')).toBeVisible();
  await expect(page.locator('[data-cell="3"] .di-land')).toHaveCSS("opacity", "0");
});

test("the ending unmasks the weapons from the last player to the first", async ({ page, tables }) => {
  const start = await opening(tables, 3, "party");
  const { show } = await onStage(page, start);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await show(ending(start, [2]));
  await expect(page.getByRole("heading")).toHaveText("Aki wins");
  const rows = page.locator(".ds-finale li");
  await expect(rows).toHaveText([
    /^AkiChainsaw.*Attack someone who has attacked you/,
    /^MeiHandgun.*−1.*nobody’s help/,
    /^RenGrenade/,
  ]);
  const delays = await page
    .locator(".ds-verdict, .ds-finale li")
    .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).animationDelay)));
  expect(delays).toEqual([...new Set(delays)].sort((a, b) => b - a));

  await page.emulateMedia({ reducedMotion: "reduce" });
  await audit(page, "the ending on D-Island's stage");
  await show({ ...ending(start, []), abandoned: true });
  await expect(page.getByRole("heading")).toHaveText("The game was ended early");
  await expect(rows).toHaveText([/Handgun/, /Grenade/, /Chainsaw/]);
});

/** The moments that have the most to say. */
function busiest(start: Snapshot) {
  const everyone = start.seats.map((_, seat) => seat);
  const crowd = allied(start);
  const declared = (seat: number) => told("declared", seat, { mutation: MUTATIONS[seat] });
  const squad = told("attacked", 0, { other: 1, seats: everyone.filter((seat) => seat !== 1), amount: 21 });
  const events = [
    toEveryone(start, (seat) => told("shown", seat, { card: ["move", "attack", "negotiate"][seat % 3] })),
    toEveryone(start, declared),
    [told("declared", 0, { mutation: "polymorphism" })],
    [squad, told("harmed", 1, { why: "hit", amount: 21 })],
    toEveryone(start, (seat) => told("wounded", seat, { amount: 4 })),
    [
      told("wounded", 0, { amount: 5 }),
      ...toEveryone(start, (seat) => told("died", seat, { why: "damage" })),
    ],
  ];
  return [
    splitBlow(start),
    ...events.map((beat) => after(crowd, beat)),
    ...[[2], [0, 2], everyone].map((winners) => ending(start, winners)),
  ];
}

for (const [players, preset, locale] of [
  [8, "original", "en"],
  [8, "party", "ja"],
  [3, "party", "zh"],
] as const) {
  test.describe(() => {
    test.use({ locale });
    test(`${players} long names can be read across a room: ${preset}, ${locale}`, async ({
      page,
      tables,
    }) => {
      const start = withLongNames(await opening(tables, players, preset));
      const { show } = await onStage(page, start);
      await expectReadable(page);
      for (const [index, moment] of busiest(start).entries()) {
        // The code in the stage's foot tells when this moment is drawn.
        await show({ ...moment, status: "playing", code: `SCENE${index}` });
        await expect(page.locator(".stage-foot")).toContainText(`NE${index}`);
        await expectReadable(page);
      }
    });
  });
}
