import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { skipBrief } from "./support/briefed";
import { scripted } from "./support/scripted";
import { layoutFaults } from "./support/yixing-layout";
import { claims, fourSets, fourteenTiles, result, withBadges } from "./support/yixing-scenes";

const SIZES = {
  upright: ["320x568", "360x640", "390x844", "430x932", "768x1024"],
  sideways: ["568x320", "667x375", "844x390", "1280x800", "1920x1080"],
};

test.beforeEach(({ page }) => skipBrief(page, "yixing"));

const resize = (page: Page, size: string) => {
  const [width, height] = size.split("x").map(Number);
  return page.setViewportSize({ width, height });
};

/** Each scene is drawn once, and looked at in every size. */
async function expectCrowdedTablesToFit(page: Page, sizes: string[], prepare?: () => Promise<unknown>) {
  await resize(page, sizes[0]);
  const table = await scripted(page, withBadges(fourSets()));
  await prepare?.();
  await expect(page.locator(".table-strip")).toBeAttached();
  const inEverySize = async (check: (size: string) => Promise<void>) => {
    for (const size of sizes) {
      await resize(page, size);
      // The table is laid out again a frame after it is measured.
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      await check(size);
    }
  };
  const expectFit = async (hand: number, buttons: number) => {
    await expect(page.locator(".yx-slot")).toHaveCount(hand);
    await expect(page.locator(".yx-claim")).toHaveCount(buttons);
    await inEverySize(async (size) => {
      await expect(page.locator(".yx-discard")).toHaveCount(4 * 27);
      await expect.poll(() => layoutFaults(page), size).toEqual([]);
    });
  };
  await expect(page.locator(".yx-set")).toHaveCount(16);
  await expect(page.locator(".seat-presence, .seat-clock")).toHaveCount(4);
  await expectFit(2, 1);
  await table.show(withBadges(fourteenTiles()));
  await expectFit(14, 3);
  await table.show(withBadges(claims()));
  await expectFit(13, 7);

  await table.show(result());
  await inEverySize(async (size) => {
    await expect(page.locator("[data-action=continue]"), size).toBeInViewport({ ratio: 1 });
    const spare = await page
      .locator(".yx-outcome-body")
      .evaluate((body) => body.clientWidth - body.scrollWidth);
    expect(spare, size).toBe(0);
  });
}

for (const [way, sizes] of Object.entries(SIZES)) {
  test(`nothing overflows, overlaps or is cut on any ${way} screen`, ({ page }) =>
    expectCrowdedTablesToFit(page, sizes));
}

for (const locale of ["en-GB", "zh-CN", "ja-JP"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("every tile and button is visible and apart with text at 200%", async ({ page }) => {
      await expectCrowdedTablesToFit(page, ["320x568"], () =>
        page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%")),
      );
    });
  });
}

test("turning the phone lays the table out again", async ({ page }) => {
  await scripted(page, fourteenTiles());
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator(".yx-table")).toHaveAttribute("data-wide", "true");
  await expect.poll(() => layoutFaults(page)).toEqual([]);
});

test("beside a claim's buttons, the coach shows only what fits whole", async ({ page }) => {
  const prospect = { shanten: 1, improving: [{ tile: "1m", unseen: 3 }], unseen: 16, waits: [] };
  // biome-ignore lint/suspicious/noThenProperty: the server names the discard after a claim so.
  const choices = [{ action: "chow 345m", then: "1z", prospect }];
  await page.route("**/hint", (route) =>
    route.fulfill({ json: { prospect, suggestion: "chow 345m", choices } }),
  );
  await page.setViewportSize({ width: 640, height: 360 });
  const table = await scripted(page, { ...claims(), coach: true });
  const spilt = (strip: Element) =>
    [...strip.querySelectorAll(".yx-coach-line *")].filter(
      (part) => part.getBoundingClientRect().right > strip.getBoundingClientRect().right - 16,
    ).length;
  for (const others of [[], ["pung 5m"], ["win", "pung 5m"], ["win", "kong 5m", "pung 5m", "chow 456m"]]) {
    await table.show({ ...claims([...others, "chow 345m", "pass"]), coach: true });
    await expect(page.locator(".yx-claim")).toHaveCount(others.length + 2);
    await expect(page.locator(".yx-claim[data-suggested]")).toBeVisible();
    await expect.poll(() => page.locator(".yx-coach > button").evaluate(spilt), others.join()).toBe(0);
  }
});

test("a replay's rivers can be read on a screen 280 px high", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 280 });
  await page.goto("#/replay/file");
  await page.locator("input[type=file]").setInputFiles("../internal/record/testdata/first/yixing.json");
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("button", { name: "See the result" })).toBeInViewport({ ratio: 1 });
  const narrowest = (tiles: Element[]) => Math.min(99, ...tiles.map(({ clientWidth }) => clientWidth));
  await expect(page.locator(".yx-discard").nth(40)).toBeVisible();
  expect(await page.locator(".yx-discard").evaluateAll(narrowest)).toBeGreaterThanOrEqual(17);
});
