import type { Page } from "@playwright/test";
import type { Board, Wait } from "../src/games/yixing/wire.gen";
import { expect, type Seat, test } from "./support";
import { audit, auditSheet } from "./support/audit";
import { scripted } from "./support/scripted";
import type { Tables } from "./support/tables";
import { layoutFaults } from "./support/yixing-layout";
import { early } from "./support/yixing-scenes";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });
test.beforeEach(({ page }) => page.addInitScript(() => localStorage.setItem("parlor.muted.v1", "true")));

const wait = (tile: string, wins: Wait["wins"], flowers: number): Wait => ({
  ...{ tile, wins, flowers, self_drawn_flowers: flowers },
  ...{ unseen: 3, lacks: wins === "discard" ? 0 : 1, passed: false },
});
const WAITS = [wait("2m", "discard", 4), wait("5m", "discard", 4), wait("8p", "self_drawn", 2)];
const choosing = () => early({ waits_after: { "9p": WAITS, "5z": [wait("1z", "not_yet", 1)] } });

const shown = (page: Page) => page.getByRole("button", { name: /^Your waits/ });
const held = (page: Page, name: string) => page.getByRole("button", { name: new RegExp(`^${name}`) });

/** Takes every claim and throws the tile with the fewest neighbours, which soon makes a hand ready. */
async function playSensibly(tables: Tables, seat: Seat, wanted: (board: Board) => boolean) {
  for (;;) {
    const table = await tables.snapshot(seat);
    if (!table.prompt) continue;
    const board = table.view as Board;
    if (wanted(board)) return table;
    const near = (a: string, b: string) =>
      a[1] === b[1] && Math.abs(Number(a[0]) - Number(b[0])) <= (a[1] === "z" ? 0 : 1);
    const company = (action: string) =>
      action.startsWith("discard")
        ? board.seats[0].hand.filter((tile) => near(tile, action.slice(-2))).length
        : -1;
    const [action] = [...table.prompt.legal].sort((a, b) => company(a) - company(b));
    await tables.act(seat, table.prompt.id, action);
  }
}

test("a ready hand shows its waits, and each in full at a tap", async ({ page }) => {
  const table = await scripted(page, early({ turn: 2, waits: WAITS }, []));
  await expect(shown(page)).toHaveAccessibleName(
    "Your waits 2 characters 5 characters 4 flowers Discard or self-drawn 8 dots 2 flowers Self-drawn only",
  );
  await expect.poll(() => layoutFaults(page)).toEqual([]);
  await auditSheet(page, shown(page), () =>
    expect(page.getByRole("dialog")).toContainText("1 flower short of winning on a discard"),
  );
  await table.show(early({ turn: 2 }, []));
  await expect(shown(page)).toBeHidden();
});

test("the discards that leave the hand ready are marked, and a lifted one shows its waits", async ({
  page,
}) => {
  await scripted(page, choosing());
  await expect(page.getByRole("button", { name: /leaves you ready for/ }).locator(".yx-ready")).toHaveCount(
    2,
  );
  await expect(held(page, "White dragon")).toHaveAccessibleName("White dragon, leaves you ready for East");
  await expect(page.getByText("Discard one of these to be ready")).toBeVisible();
  await audit(page, "the marks of a ready hand");
  await held(page, "White dragon").tap();
  await expect(shown(page)).toContainText("1 flower Cannot win yet");
  await held(page, "3 characters").tap();
  await expect(shown(page)).toBeHidden();
  await held(page, "9 dots").tap();
  await held(page, "9 dots").tap();
  await expect(page.locator(".yx-ready")).toHaveCount(0);
  await expect(shown(page)).toContainText("Self-drawn only");
});

test("the keyboard's tile shows its waits, which stay while the focus goes up to them", async ({ page }) => {
  await scripted(page, choosing());
  await page.keyboard.press("End");
  await expect(shown(page)).toContainText("4 flowers");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Your waits" }).locator(".yx-wait")).toHaveCount(3);
});

test("in the sheet of waits, the arrow keys scroll and leave the hand alone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  const waits = [..."123456789"].flatMap((rank) => [..."ms"].map((suit) => wait(rank + suit, "not_yet", 1)));
  await scripted(page, early({ waits, turn: 1 }, []));
  await shown(page).click();
  const body = page.getByRole("dialog", { name: "Your waits" }).locator(".sheet-body");
  await body.focus();
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => body.evaluate((sheet) => sheet.scrollTop)).toBeGreaterThan(0);
});

test("a real table under the house rule shows a ready hand its waits, with no coach", async ({
  page,
  tables,
}) => {
  const mei = await tables.create({ coach: false, options: { hands: 200, show_waits: true } });
  const { view } = await playSensibly(tables, mei, (board) => board.waits_after !== undefined);
  const [ready] = Object.keys((view as Board).waits_after ?? {});
  await tables.open(page, mei);
  await page
    .locator(".yx-slot", { has: page.locator(`[data-tile="${ready}"]`) })
    .last()
    .tap();
  await expect(shown(page)).toContainText(/flower/);
  expect((await tables.snapshot({ id: mei.id })).view).not.toHaveProperty("waits_after");
});
