import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { skipBrief } from "./support/briefed";
import { menuButton } from "./support/screens";
import { scripted } from "./support/scripted";
import { withLargeTiles } from "./support/yixing-layout";
import { claims, dealt, early, fourteenTiles, result } from "./support/yixing-scenes";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test.beforeEach(({ page }) => skipBrief(page, "yixing"));
// Word that sound is blocked would come before the offer.
test.beforeEach(({ page }) => page.addInitScript(() => localStorage.setItem("parlor.muted.v1", "true")));

const offer = (page: Page) => page.getByRole("button", { name: "Try large tiles" });

const sizes = (page: Page) =>
  page.evaluate(() => {
    const boxes = (selector: string) =>
      [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    return {
      rows: new Set(boxes(".yx-slot").map(({ bottom }) => bottom)).size,
      hand: Math.min(...boxes(".yx-slot .tile").map(({ width }) => width)),
      river: Math.min(...boxes(".yx-discard").map(({ width }) => width)),
      text: parseFloat(getComputedStyle(document.querySelector(".yx-instruction") ?? document.body).fontSize),
    };
  });

test("large tiles are offered at the first game, are kept, and can be turned off in the menu", async ({
  page,
}) => {
  await scripted(page, early());
  await audit(page, "the offer of large tiles");
  const ordinary = await sizes(page);
  expect(ordinary.rows).toBe(1);
  await offer(page).tap();
  await expect(offer(page)).toBeHidden();

  await page.reload();
  await expect.poll(async () => (await sizes(page)).rows).toBe(2);
  const large = await sizes(page);
  expect(large.hand).toBeGreaterThanOrEqual(44);
  expect(large.river).toBeGreaterThan(ordinary.river);
  expect(large.text).toBeGreaterThan(ordinary.text * 1.2);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => sizes(page)).toMatchObject({ rows: 1, hand: 44 });

  await page.setViewportSize({ width: 360, height: 640 });
  await menuButton(page).tap();
  await page.getByRole("switch", { name: "Large tiles" }).click();
  await expect.poll(() => sizes(page)).toEqual(ordinary);
  await expect(offer(page)).toBeHidden();
});

test("the offer holds up no move, and ends with the first hand", async ({ page }) => {
  const table = await scripted(page, early());
  await expect(offer(page)).toBeVisible();
  await page.locator(".yx-slot").last().click();
  await expect.poll(() => table.sent).toEqual(["discard 9p"]);
  await table.show(result());
  await expect(page.locator(".yx-outcome")).toBeVisible();
  await table.show(dealt());
  await expect(page.locator(".yx-slot")).toHaveCount(14);
  await expect(offer(page)).toBeHidden();
});

test("on a short phone the coach takes no room from large rivers, and makes way for buttons", async ({
  page,
}) => {
  await page.route("**/hint", (route) => route.fulfill({ body: "null" }));
  const table = await scripted(page, early());
  await offer(page).tap();
  await expect.poll(async () => (await sizes(page)).rows).toBe(2);
  const middle = await page.locator(".yx-middle").boundingBox();
  await table.show({ ...early(), coach: true });
  const coach = page.getByRole("button", { name: "Coach" });
  await expect(coach).toBeVisible();
  expect(await page.locator(".yx-middle").boundingBox()).toEqual(middle);
  await table.show({ ...claims(["pung 5m", "pass"]), coach: true });
  await expect(coach).toBeHidden();
});

test("a long press in the second row magnifies that tile", async ({ page }) => {
  await withLargeTiles(page);
  await scripted(page, early());
  await page.locator('.yx-slot:has([data-tile="2s"])').hover();
  await page.mouse.down();
  await expect(page.locator("[data-pointed=true] .tile")).toHaveAttribute("data-tile", "2s");
  await expect(page.locator(".yx-magnifier")).toBeInViewport({ ratio: 1 });
});

test("a long river shows its latest tiles, and all of them at a tap", async ({ page }) => {
  await withLargeTiles(page);
  await scripted(page, fourteenTiles());
  const river = page.getByRole("region", { name: "Discards of Mei" });
  await expect(river.locator(".tile").last()).toHaveAttribute("data-tile", "1z");
  await audit(page, "large tiles");
  await river.getByRole("button", { name: /^Earlier discards: \d+$/ }).tap();
  await expect(page.getByRole("dialog", { name: "Mei" }).locator(".yx-discard")).toHaveCount(27);
});
