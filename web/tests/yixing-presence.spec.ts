import type { Page } from "@playwright/test";
import type { Board } from "../src/games/yixing/wire.gen";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { stopClock } from "./support/clock";
import { scripted } from "./support/scripted";
import { dealt, early, result, tiles, WIN, wonWith } from "./support/yixing-scenes";

const triumph = (page: Page) => page.locator(".yx-triumph");
const bill = (page: Page) => page.getByRole("dialog", { name: "Result" });

const THREE_FLOWERS = { item: "flower_tiles", tiles: tiles("136f"), flowers: 3 } as const;
const fullFlush = () => wonWith({ item: "full_flush", tiles: [], flowers: 8 }, THREE_FLOWERS);

/** Opens a table whose timers run only when the test says so. */
async function openPaused(page: Page) {
  await page.clock.install();
  const table = await scripted(page, early());
  await expect(page.getByRole("log")).toContainText("Discard a tile");
  await stopClock(page);
  return table;
}

test("every seat has a face, and the wall holds the tiles that are left", async ({ page }) => {
  const table = await scripted(page, early());
  await expect(page.locator(".yx-plate[data-seat] .face")).toHaveCount(4);
  const inWall = () =>
    page
      .locator(".yx-stacks i")
      .evaluateAll((stacks) => stacks.reduce((sum, stack) => sum + Number(stack.dataset.tiles), 0));
  for (const left of [91, 68, 1, 0]) {
    await table.show(early({ tiles_left: left }));
    await expect.poll(inWall).toBe(left);
  }
});

test("with reduced motion, a win is one still picture, which fits a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const table = await openPaused(page);
  await table.show(result(), WIN);
  await expect(page.locator(".yx-count > p")).toHaveText("17 flowers+170");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  for (const part of await triumph(page).locator("> :not(.yx-petals)").all())
    await expect(part).toBeInViewport({ ratio: 1 });
  await page.clock.resume();
  await expect(bill(page)).toBeVisible();
  await audit(page, "a bill with faces");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" }, hasTouch: true });

  test("a small win is brief, and a full flush is counted up at length", async ({ page }) => {
    const table = await openPaused(page);
    const passes = async (ms: number) => {
      await expect(triumph(page)).toBeVisible();
      await page.clock.runFor(ms);
    };
    await table.show(wonWith(THREE_FLOWERS), WIN);
    await passes(2000);
    await expect(bill(page)).toBeVisible();

    await table.show(dealt());
    await expect(bill(page)).toBeHidden();
    await table.show(fullFlush(), WIN);
    await passes(2000);
    await expect(page.locator(".yx-pattern")).toHaveText("Full flush");
    await expect(page.locator(".yx-count > p > span")).toHaveText(/^[1-7] flowers?$/);
    await passes(1500);
    await expect(page.locator(".yx-blossoms > [data-shown=true]")).toHaveCount(11);
    await expect(bill(page)).toBeHidden();
    await passes(2000);
    await expect(bill(page)).toBeVisible();
  });

  test("a tap or a key skips to the bill, and presses nothing on it", async ({ page }) => {
    const table = await openPaused(page);
    await table.show(fullFlush());
    const next = await page.getByRole("button", { name: "Next hand" }).boundingBox();
    if (!next) throw new Error("the button is not on screen");
    const skips = [() => page.touchscreen.tap(next.x + 20, next.y + 20), () => page.keyboard.press("Enter")];
    for (const skip of skips) {
      await table.show(dealt());
      await expect(bill(page)).toBeHidden();
      await table.show(fullFlush(), WIN);
      await expect(triumph(page)).toBeVisible();
      await skip();
      await expect(bill(page)).toBeVisible();
    }
    expect(table.sent).toEqual([]);
  });

  test("the next hand ends a staged win", async ({ page }) => {
    const table = await openPaused(page);
    await table.show(fullFlush(), WIN);
    await expect(triumph(page)).toBeVisible();
    await table.show(dealt());
    await expect(triumph(page)).toBeHidden();
    await table.show(fullFlush());
    await expect(bill(page)).toBeVisible();
  });

  const punged = () => {
    const table = early();
    (table.view as Board).seats[3].sets = [{ kind: "pung", tiles: tiles("777z"), claimed: 0, from: 2 }];
    return table;
  };
  for (const [name, scene, moved] of [
    ["the deal", dealt, ".yx-seat-top .yx-held .yx-piece"],
    ["a claim", punged, ".yx-seat-left .yx-set"],
  ] as const) {
    test(`a click during ${name} ends it, and still discards`, async ({ page }) => {
      const table = await scripted(page, early());
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
      await table.show(scene());
      const moving = () =>
        page.locator(moved).evaluateAll((all) => all.some((each) => each.getAnimations().length));
      await expect.poll(moving).toBe(true);
      await page.locator(".yx-slot").last().click();
      await expect.poll(() => table.sent).toEqual(["discard 9p"]);
      expect(await moving()).toBe(false);
    });
  }
});
