import type { Page } from "@playwright/test";
import type { Snapshot } from "../src/kit/wire/table.gen";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { skipBrief } from "./support/briefed";
import {
  after,
  allied,
  betrayal,
  ending,
  opening,
  splitBlow,
  told,
  withLongNames,
} from "./support/disland-scenes";
import { scripted } from "./support/scripted";

test.beforeEach(({ page }) => skipBrief(page, "disland"));

const atTable = (page: Page, table: Snapshot) => scripted(page, table, ".di-table");

/** The names of the animations that the island's parts have. */
const motions = (page: Page) =>
  page
    .locator(".di-live *")
    .evaluateAll((all) => [...new Set(all.map((each) => getComputedStyle(each).animationName))]);

test("an alliance is a link, and an attack's damage splits along it", async ({ page, tables }) => {
  const start = await opening(tables, 6, "party", true);
  const { show } = await atTable(page, allied(start));
  await expect(page.locator('[data-link="1-2"]')).toBeVisible();
  await expect(page.locator('[data-piece="1"] .di-crown')).toBeVisible();

  await show(splitBlow(start));
  await expect(page.locator(".di-burst")).toHaveText("5");
  await expect(page.locator('[data-trail="attack 0-2"]')).toBeVisible();
  await expect(page.locator('[data-trail="share 2-1"]')).toBeVisible();
  await expect(page.locator('[data-share="1"]')).toHaveText("−3");
  await expect(page.locator('[data-share="2"]')).toHaveText("−2");
  await expect(page.locator(".di-stamp")).toHaveCount(0);

  await show(after(splitBlow(start), [told("idled", 3, { card: "attack" })]));
  await expect(page.locator(".di-burst")).toHaveCount(0);
  await expect(page.locator('[data-piece="1"] .di-damage')).toHaveText("−3");

  await show(betrayal(start));
  await expect(page.locator(".di-stamp")).toHaveText("Betrayal!");
});

test("the island moves only for those who allow motion", async ({ page, tables }) => {
  await atTable(page, splitBlow(await opening(tables, 4, "original", true)));
  expect(await motions(page)).toEqual(["none"]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await motions(page)).toEqual(expect.arrayContaining(["di-lunge", "di-reel", "di-fly"]));
});

test("the longest names leave the island its room on a phone", async ({ page, tables }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await atTable(page, withLongNames(await opening(tables, 8, "party", true)));
  expect((await page.locator(".di-sea").boundingBox())?.height).toBeGreaterThan(220);
  await expect(page.locator(".di-dock")).toBeInViewport({ ratio: 1 });
});

test("a desktop has the players, the island and the cards side by side", async ({ page, tables }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const start = await opening(tables, 8, "party", true);
  const { show } = await atTable(page, withLongNames(start));
  let edge = 0;
  for (const part of [".di-roster", ".di-sea", ".di-near"]) {
    const { left, right } = await page
      .locator(part)
      .evaluate((each) => each.getBoundingClientRect().toJSON());
    expect(left, part).toBeGreaterThanOrEqual(edge);
    edge = right;
  }
  await expect(page.locator(".di-plate").last()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("region", { name: "Weapons in this game" })).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.di-phases [data-now="true"]')).toHaveText("Choose");
  await show(splitBlow(start));
  await expect(page.locator('.di-phases [data-now="true"]')).toHaveText("Attack");
  await audit(page, "D-Island on a desktop");

  await show(ending(start, [3]));
  await expect(page.locator(".di-ending li h3").last()).toBeInViewport({ ratio: 1 });
});
