import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { stopClock } from "./support/clock";
import { scripted } from "./support/scripted";
import {
  claims,
  early,
  fourSets,
  fourteenTiles,
  kongToRob,
  lastTile,
  result,
  robbedKong,
  watched,
} from "./support/yixing-scenes";

const held = (page: Page, tile: string) => page.locator(`.yx-slot:has([data-tile="${tile}"])`).first();
const ownRiver = (page: Page) => page.locator(".yx-river-bottom .tile");
const button = (page: Page, action: string) => page.locator(`[data-action="${action}"]`);

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("one tap lifts a tile, and a second discards it before the server answers", async ({ page }) => {
    const { sent } = await scripted(page, early());
    await held(page, "3m").tap();
    await held(page, "5z").tap();
    await expect(page.locator(".yx-slot[aria-pressed=true]")).toHaveAccessibleName("White dragon");
    expect(sent).toEqual([]);
    await held(page, "5z").tap();
    await expect(ownRiver(page).last()).toHaveAttribute("data-tile", "5z");
    await expect(page.locator(".yx-slot")).toHaveCount(13);
    await expect.poll(() => sent).toEqual(["discard 5z"]);
  });

  test("with the setting, one tap discards", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("parlor.one-tap-discard.v1", "true"));
    const { sent } = await scripted(page, early());
    await held(page, "9p").tap();
    await expect.poll(() => sent).toEqual(["discard 9p"]);
  });

  test("a long press magnifies the hand, and neither selects nor discards", async ({ page }) => {
    const { sent } = await scripted(page, early());
    await held(page, "6p").tap();
    const box = await held(page, "6p").boundingBox();
    if (!box) throw new Error("the tile is not on screen");
    const touch = await page.context().newCDPSession(page);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(page.locator(".yx-magnifier .tile")).toHaveCount(14);
    const pointed = page.locator("[data-pointed=true] .tile");
    await expect(pointed).toHaveAttribute("data-tile", "6p");
    expect((await pointed.boundingBox())?.width).toBeGreaterThan(box.width * 1.7);
    const menuOpens = await held(page, "6p").evaluate((slot) =>
      slot.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    );
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator(".yx-magnifier")).toBeHidden();
    await expect(page.locator(".yx-slot")).toHaveCount(14);
    expect({ menuOpens, sent, selected: await page.evaluate(() => String(getSelection())) }).toEqual({
      menuOpens: false,
      sent: [],
      selected: "",
    });
  });

  test("taps that just miss Win leave the offer open", async ({ page }) => {
    const { sent } = await scripted(page, claims(["win", "pass"]));
    await expect(button(page, "win")).toBeEnabled();
    const win = await button(page, "win").boundingBox();
    const pass = await button(page, "pass").boundingBox();
    if (!win || !pass) throw new Error("the buttons are not on screen");
    expect(pass.x - win.x - win.width).toBeGreaterThanOrEqual(28);
    await page.touchscreen.tap(win.x + win.width + 15, win.y + win.height / 2);
    await page.touchscreen.tap(win.x + win.width / 2, win.y - 25);
    await page.touchscreen.tap(win.x - 25, win.y + win.height / 2);
    await held(page, "3m").tap();
    expect(sent).toEqual([]);
    await button(page, "win").tap();
    await expect.poll(() => sent).toEqual(["win"]);
  });
});

test("one click discards, and a slow press does not", async ({ page }) => {
  const { sent } = await scripted(page, early());
  await held(page, "3m").click({ delay: 700 });
  await held(page, "9p").click();
  await expect.poll(() => sent).toEqual(["discard 9p"]);
});

test("the hand closes up after a discard, before the server answers", async ({ page }) => {
  (await scripted(page, early())).refuse();
  const gap = await held(page, "3m").boundingBox();
  await held(page, "3m").click();
  await expect.poll(async () => (await held(page, "4m").boundingBox())?.x).toBe(gap?.x);
});

test("one click does not throw away a self-drawn win", async ({ page }) => {
  const { sent } = await scripted(page, fourSets());
  await held(page, "5m").click();
  await button(page, "win").click();
  await expect.poll(() => sent).toEqual(["win"]);
});

test("a button that has just appeared takes no press", async ({ page }) => {
  await page.clock.install();
  const table = await scripted(page, early());
  await stopClock(page);
  await table.show(claims());
  await button(page, "pass").hover();
  await page.mouse.down();
  await page.clock.resume();
  await expect(button(page, "pass")).toBeEnabled();
  await page.mouse.up();
  await page.getByRole("button", { name: "Chow 4 characters 5 characters 6 characters" }).click();
  await expect.poll(() => table.sent).toEqual(["chow 456m"]);
});

test("the keyboard discards and claims", async ({ page }) => {
  const table = await scripted(page, early());
  await expect(page.getByRole("log")).toContainText("Discard a tile");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => table.sent).toEqual(["discard 4m"]);
  await table.show(claims());
  await expect(button(page, "win")).toBeEnabled();
  for (const key of ["ArrowUp", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect.poll(() => table.sent).toEqual(["discard 4m", "kong 5m"]);
});

test("a forbidden tile is refused with the reason", async ({ page }) => {
  const { sent } = await scripted(page, early({ banned: ["3m"] }, ["discard 4m"]));
  await held(page, "3m").click();
  await expect(page.locator(".yx-notice")).toHaveText(
    "You cannot discard 3 characters straight after this chow.",
  );
  expect(sent).toEqual([]);
});

test("a discard that the server refuses returns to the hand", async ({ page }) => {
  (await scripted(page, early())).refuse("illegal_action");
  await held(page, "9p").click();
  await expect(page.locator(".toast")).toBeVisible();
  await expect(page.locator(".yx-slot")).toHaveCount(14);
  await expect(ownRiver(page)).toHaveCount(4);
});

test("words, not colour alone, say who must act and who deals", async ({ page }) => {
  const table = await scripted(page, early());
  await expect(page.locator(".yx-bar")).toContainText("Your turn");
  await table.show(early({ turn: 2 }, []));
  await expect(page.locator(".yx-bar")).toContainText("外婆");
  await expect(page.locator(".yx-plate").getByRole("img", { name: /^Dealer/ })).toHaveText(/^D/);
});

test("from the moment of a discard, the table waits and names nobody", async ({ page }) => {
  await page.clock.install();
  const table = await scripted(page, early({ turn: 3 }, []));
  const said = page.locator(".yx-turn, .yx-instruction");
  await expect(said).toHaveText(["さくら to play", "さくら to play"]);
  await stopClock(page);
  await table.show(claims([]));
  await expect(said).toHaveText(["Waiting…", "Waiting…"]);

  // A claim that takes a while looks like no claim at all.
  const centre = page.locator(".yx-centre");
  await page.clock.runFor(100);
  const atFirst = await centre.innerHTML();
  await page.clock.runFor(3000);
  expect(await centre.innerHTML()).toBe(atFirst);
});

test("a complete hand is told why it cannot win", async ({ page }) => {
  const table = await scripted(page, fourteenTiles());
  await expect(page.locator(".yx-notice")).toContainText("needs 3 flowers. You have 2.");
  await table.show(fourteenTiles("passed"));
  await expect(page.locator(".yx-notice")).toContainText(/You passed 8 .+, so you cannot win on it/);
});

test("tapping a seat shows all its tiles large", async ({ page }) => {
  await scripted(page, fourSets());
  await page.getByRole("button", { name: "Show the tiles of 外婆" }).click();
  const shown = page.getByRole("dialog", { name: "外婆" }).locator(".tile");
  await expect(shown).toHaveCount(16 + 8 + 27);
  expect((await shown.last().boundingBox())?.width).toBeGreaterThan(36);
});

test("the result is itemised, and can be set aside", async ({ page }) => {
  const { sent } = await scripted(page, result());
  await expect(page.locator(".yx-bill td")).toHaveText([
    "+6",
    "+1",
    "+2",
    "+4",
    "+1",
    "+3",
    "17",
    "×2",
    "34",
    "×3",
    "102",
    "34",
  ]);
  await expect(page.locator(".yx-change")).toHaveText(["gets 170", "pays 102", "pays 34", "pays 34"]);
  await page.getByRole("button", { name: "See the table" }).click();
  await expect(page.locator(".yx-seat-top .yx-held [data-tile]")).toHaveCount(13);
  await page.getByRole("button", { name: "See the result" }).click();
  await page.getByRole("button", { name: "Next hand" }).click();
  await expect.poll(() => sent).toEqual(["continue"]);
});

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test(`a discard under prefers-reduced-motion: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await scripted(page, early());
    const moving = await held(page, "3m").evaluate(async (slot: HTMLElement) => {
      slot.click();
      await new Promise(requestAnimationFrame);
      const discard = document.querySelector(".yx-river-bottom [data-latest=true]");
      return { discard: discard?.getAnimations().length, anything: document.getAnimations().length > 0 };
    });
    expect(moving).toEqual(
      reducedMotion === "reduce" ? { discard: 0, anything: false } : { discard: 1, anything: true },
    );
  });
}

test("while sound is blocked a cue stands in, and no backlog plays later", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      document.body.dataset.sounded = "true";
      start.call(this, when);
    };
  });
  const table = await scripted(page, early());
  await table.show(early(), [{ kind: "pung", seat: 2, tile: "7z" }]);
  await expect(page.locator(".yx-call")).toHaveText("Pung");
  await expect(page.getByRole("log")).toContainText("外婆: pung, Red dragon.");
  await expect(page.locator(".table-turn")).toBeVisible();
  await page.getByText("Tap for sound").click();
  await expect(page.getByText("Tap for sound")).toBeHidden();
  await expect(page.locator("body")).not.toHaveAttribute("data-sounded");
  await table.show(early(), [{ kind: "discard", seat: 2, tile: "1z" }]);
  await expect(page.locator("body")).toHaveAttribute("data-sounded");
});

test("the last tile can be drawn or declined", async ({ page }) => {
  const table = await scripted(page, lastTile());
  await expect(page.locator(".yx-instruction")).toHaveText("Draw the last tile?");
  await button(page, "decline").click();
  await table.show(lastTile());
  await button(page, "draw").click();
  await expect.poll(() => table.sent).toEqual(["decline", "draw"]);
});

test("a kong is offered for robbing, and the result says whose it was", async ({ page }) => {
  const table = await scripted(page, kongToRob());
  await expect(page.locator(".yx-from")).toHaveText("Kong by さくら");
  await expect(button(page, "win").locator(".tile")).toHaveAttribute("data-tile", "5m");
  await table.show(robbedKong());
  await expect(page.locator(".yx-result")).toContainText(/Kong robbed from さくら.*Robbed kong/);
});

test("a spectator sees only backs, and is never addressed as a player", async ({ page }) => {
  await scripted(page, watched());
  await expect(page.locator(".table-strip p")).toHaveText("You are one of 3 watching");
  await expect(page.locator(".yx-hand-row .tile")).toHaveCount(14);
  await expect(page.locator(".yx-hand-row [data-tile]")).toHaveCount(0);
  await expect(page.locator(".yx-turn")).toHaveText("Mei to play");
  await expect(page.getByRole("group", { name: "Your hand" })).toBeHidden();
});
