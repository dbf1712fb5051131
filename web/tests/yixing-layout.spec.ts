import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { claims, fourSets, fourteenTiles, result, withBadges } from "./support/yixing-scenes";
import { layoutFaults, stage } from "./support/yixing-stage";

const SIZES = [
  "320x568",
  "360x640",
  "390x844",
  "430x932",
  "568x320",
  "667x375",
  "844x390",
  "768x1024",
  "1280x800",
  "1920x1080",
];

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function expectCrowdedTablesToFit(page: Page, prepare?: () => Promise<unknown>) {
  const table = await stage(page, withBadges(fourSets()));
  await prepare?.();
  await expect(page.locator(".table-strip")).toBeAttached();
  const expectFit = async (hand: number, buttons: number) => {
    await expect(page.locator(".yx-slot")).toHaveCount(hand);
    await expect(page.locator(".yx-claim")).toHaveCount(buttons);
    await expect(page.locator(".yx-discard")).toHaveCount(4 * 27);
    await expect.poll(() => layoutFaults(page)).toEqual([]);
  };
  await expect(page.locator(".yx-set")).toHaveCount(16);
  await expect(page.locator(".seat-presence, .seat-clock")).toHaveCount(4);
  await expectFit(2, 1);
  await table.show(withBadges(fourteenTiles()));
  await expectFit(14, 3);
  await table.show(withBadges(claims()));
  await expectFit(13, 7);

  await table.show(result());
  await expect(page.locator("[data-action=continue]")).toBeInViewport({ ratio: 1 });
  const spare = await page
    .locator(".yx-outcome-body")
    .evaluate((body) => body.clientWidth - body.scrollWidth);
  expect(spare).toBe(0);
}

for (const size of SIZES) {
  const [width = 0, height = 0] = size.split("x").map(Number);
  test(`nothing overflows, overlaps or is cut at ${size}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await expectCrowdedTablesToFit(page);
  });
}

for (const locale of ["en-GB", "zh-CN", "ja-JP"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });
    test("every tile and button is visible and apart with text at 200%", async ({ page }) => {
      await expectCrowdedTablesToFit(page, () =>
        page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%")),
      );
    });
  });
}

test("turning the phone lays the table out again", async ({ page }) => {
  await stage(page, fourteenTiles());
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator(".yx-table")).toHaveAttribute("data-wide", "true");
  await expect.poll(() => layoutFaults(page)).toEqual([]);
});
