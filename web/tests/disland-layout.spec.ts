import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { skipBrief } from "./support/briefed";
import { ASKINGS, stageIsland, tapAll } from "./support/disland-table";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

test.beforeEach(({ page }) => skipBrief(page, "disland"));

/** Says what is too small to tap, cut, covered or off the screen. */
const layoutFaults = (page: Page) =>
  page.locator(".di-table").evaluate((table) => {
    const faults = table.scrollHeight > table.clientHeight + 1 ? ["the table scrolls"] : [];
    for (const control of table.querySelectorAll("button, .di-target")) {
      const box = control.getBoundingClientRect();
      const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const name = control.getAttribute("aria-label") ?? control.textContent;
      if (!control.contains(onTop)) faults.push(`out of reach: ${name}`);
      if (!control.matches("button")) continue;
      if (box.width < 43.9 || box.height < 43.9) faults.push(`small: ${name}`);
      if (control.scrollWidth > box.width + 3) faults.push(`cut: ${name}`);
    }
    for (const words of table.querySelectorAll(".di-who bdi, .di-secrets :is(b, small)"))
      if (words.scrollWidth > words.clientWidth + 1 || words.scrollHeight > words.clientHeight + 3)
        faults.push(`cut: ${words.textContent}`);
    return faults;
  });

for (const screen of SCREENS) {
  test(`every prompt fits ${screen.width}×${screen.height} with eight players`, async ({ page, tables }) => {
    await page.setViewportSize(screen);
    const { put } = await stageIsland(page, tables, 8);
    for (const asking of ASKINGS) {
      put(asking);
      await expect(page.locator(".di-dock h2")).toContainText(asking.says);
      expect(await layoutFaults(page), asking.sends).toEqual([]);
      await tapAll(page, ...(asking.taps ?? []));
      expect(await layoutFaults(page), `confirming ${asking.sends}`).toEqual([]);
    }
  });
}

test("eight pieces on one cell stay apart and readable at 360 px", async ({ page, tables }) => {
  await page.setViewportSize(SCREENS[1]);
  await stageIsland(page, tables, 8);
  await expect(page.locator(".di-piece")).toHaveText([..."12345678"]);
  const discs = await page
    .locator(".di-piece circle")
    .evaluateAll((all) => all.map((disc) => disc.getBoundingClientRect().toJSON() as DOMRect));
  for (const [index, disc] of discs.entries()) {
    expect(disc.width).toBeGreaterThan(16);
    for (const other of discs.slice(index + 1))
      expect(Math.hypot(disc.x - other.x, disc.y - other.y)).toBeGreaterThan(disc.width * 0.9);
  }
});
