import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { button, SHORT } from "./support/offline";
import { choose, look, openAid } from "./support/outliar-aids";
import { menuButton } from "./support/screens";
import { scripted } from "./support/scripted";
import { doubleTap, middleOf, tapAfter } from "./support/taps";
import { early, result } from "./support/yixing-scenes";

test.use({ hasTouch: true });

/** Those that answer or lead to an answer. A lit cell or seat is left once it is picked, for its own button. */
const OFFERS = [
  "dialog[open] .button-primary",
  "[data-action=continue]",
  ".yx-claim[aria-disabled=false]",
  ".yx-hand[data-asked=true] .yx-slot[data-forbidden=false]",
  ".ol-dock [data-action]:enabled:not([aria-disabled=true], [data-action=detonate])",
  ".di-dock :is(.button:enabled, .di-card):not([aria-pressed=true], [data-action=''])",
  ":is(.di-target, .di-plate)[aria-pressed=false]",
];

/** Runs in the page, and counts the clicks that reach it and the answers that it sends. */
function count() {
  const counts = { clicks: 0, answers: 0, open: 0 };
  Object.assign(window, { counts });
  document.addEventListener("click", () => counts.clicks++, true);
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const { type, ref } = JSON.parse(text);
    send.call(this, text);
    if (type !== "action") return;
    counts.answers++;
    counts.open++;
    const settle = ({ data }) => {
      if (JSON.parse(data).ref !== ref) return;
      counts.open--;
      this.removeEventListener("message", settle);
    };
    this.addEventListener("message", settle);
  };
}

const counted = (page: Page) => page.evaluate("({ clicks: counts.clicks, answers: counts.answers })");

const GAMES = {
  yixing: SHORT.yixing,
  outliar: { games: 1, max_rounds: 5 },
  disland: SHORT.disland,
};

for (const [game, options] of Object.entries(GAMES)) {
  test(`a whole game of ${game} in double taps sends what single taps would`, async ({ page, tables }) => {
    await page.addInitScript(count);
    await page.addInitScript(() => localStorage.setItem("parlor.one-tap-discard.v1", "true"));
    await tables.open(page, await tables.create({ game, options, coach: false }));
    const ready = `${OFFERS.join()}, .after-match-orders`;
    const settled = () =>
      page.waitForFunction((any) => counts.open === 0 && document.querySelector(any), ready);
    await settled();
    for (let dice = 1; !(await page.locator(".after-match-orders").count()); dice = (dice * 75) % 65537) {
      const layer = (await page.locator("dialog[open]").count())
        ? page.locator(OFFERS[0])
        : page.locator(OFFERS.join());
      // Any control may be the next. "Always keep" would send answers by itself.
      const controls = layer.filter({ hasNotText: "Always keep" });
      const control = controls.nth(dice % (await controls.count()));
      const point = await middleOf(control);
      const picks = await control.evaluate((each) =>
        each.matches(":is(.di-target, .di-plate)[data-repeats=true]"),
      );
      await tapAfter(page, 1000, point);
      await settled();
      // A second tap on a picked cell or seat is the way to confirm it.
      if (picks) await tapAfter(page, 180, point);
      await settled();
      const before = await counted(page);
      await tapAfter(page, 180, point);
      const after = await counted(page);
      expect(after.answers).toBe(before.answers);
      const onControl = await page.evaluate(
        ({ x, y }) => document.elementFromPoint(x, y)?.closest("button, a, dialog, [role=button]") !== null,
        point,
      );
      if (onControl) expect(after.clicks).toBe(before.clicks);
    }
    expect((await counted(page)).answers).toBeGreaterThan(0);
  });
}

test("two-tap discards, a quick change of mind and the keyboard are not slowed", async ({ page }) => {
  const table = await scripted(page, early());
  const [first, second] = [0, 1].map((at) => page.locator(".yx-slot").nth(at));
  const [here, next] = [await middleOf(first), await middleOf(second)];
  await tapAfter(page, 1000, here);
  await tapAfter(page, 100, next);
  await expect(second).toHaveAttribute("aria-pressed", "true");
  await tapAfter(page, 100, next);
  await expect.poll(() => table.sent).toEqual(["discard 4m"]);
  await table.show(early());
  await expect(page.locator(".yx-hand")).toHaveAttribute("data-asked", "true");
  await second.press("Enter");
  await expect.poll(() => table.sent).toHaveLength(2);
});

test("a mouse's double click discards one tile", async ({ page }) => {
  const table = await scripted(page, early());
  await page.locator(".yx-slot").first().click();
  await table.show(early());
  await expect(page.locator(".yx-hand")).toHaveAttribute("data-asked", "true");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.locator(".yx-slot")).toHaveCount(14);
  expect(table.sent).toEqual(["discard 3m"]);
});

test("Next hand lifts no tile, and a sheet that a double tap opens stays open", async ({ page }) => {
  const table = await scripted(page, result());
  await doubleTap(button(page, "Next hand"), async () => {
    await table.show(early({ hand: 4 }));
    await expect(page.locator(".yx-slot")).toHaveCount(14);
  });
  await expect(page.locator(".yx-slot[aria-pressed=true]")).toHaveCount(0);
  await doubleTap(menuButton(page), () => page.getByRole("dialog").waitFor());
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("the dealer's Next game skips none, and a typed number counts at once", async ({ page }) => {
  await openAid(page, "dealer");
  await page.getByRole("textbox", { name: "Phrase" }).fill("hello");
  await choose(page, "Players", 4);
  await choose(page, "Your seat", 1);
  await button(page, "Take my seat").tap();
  await doubleTap(button(page, "Next game"));
  await expect(page.locator(".aid-room .aid-game")).toHaveText("2");
  await page.getByRole("textbox", { name: "Game number" }).fill("3");
  await expect(page.locator(".aid-room .aid-game")).toHaveText("3");
  expect(await look(page)).toBe(3);
  await doubleTap(button(page, "Increase: Game number"));
  await expect(page.locator(".aid-room .aid-game")).toHaveText("5");
});

test("the sheet's Record and Undo each count once, straight after typing", async ({ page }) => {
  const rows = page.locator(".yt-ledger tbody tr");
  await page.goto("#/tools/yixing/sheet");
  await button(page, "Start the evening").tap();
  for (const hands of [1, 2]) {
    await button(page, "Add a hand").tap();
    await page.getByRole("radiogroup", { name: "Winner" }).getByLabel("Player 4").check();
    await page.getByRole("textbox", { name: "Flowers" }).fill("7");
    await doubleTap(button(page, "Record"), () => expect(rows).toHaveCount(hands));
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await doubleTap(button(page, "Undo"), () => expect(rows).toHaveCount(1));
  await expect(page.locator(".yt-totals b")).toHaveText(["−7", "−7", "−7", "+21"]);

  await page.setViewportSize({ width: 1280, height: 900 });
  await doubleTap(rows.locator("td").last(), () => page.getByRole("dialog").waitFor());
  await expect(page.getByRole("dialog").getByRole("radio", { name: "Player 4" })).toBeChecked();
});

test("a double tap on the tile keyboard adds a pair, or one set", async ({ page }) => {
  await page.goto("#/tools/yixing/calculator");
  await doubleTap(page.locator('.yt-keyboard [data-tile="1z"]'));
  await page.getByRole("radio", { name: "Pung" }).check();
  await doubleTap(page.locator('.yt-keyboard [data-tile="5m"]'));
  await expect(page).toHaveURL(/hand=11z&pung=555m/);
});
