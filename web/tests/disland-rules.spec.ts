import { expect, test } from "./support";

const WORDS = {
  en: { origin: "Japanese game that was never finished", card: "Matter Eater", guide: "Guided first game" },
  "zh-CN": { origin: "没有完成的日本游戏", card: "吞噬", guide: "新手教学局" },
  ja: { origin: "未完成のまま残された日本のゲーム", card: "悪食", guide: "ガイド付きで遊ぶ" },
};

for (const [locale, words] of Object.entries(WORDS)) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });
    test("the rules show every card, mark every addition and fit a small phone", async ({ page }) => {
      await page.goto("/#/rules/disland");
      await expect(page.locator(".rules-welcome")).toContainText(words.origin);
      await expect(page.getByRole("link", { name: words.guide })).toBeInViewport();
      await expect(page.locator(".dr-cards li")).toHaveCount(3 + 8 + 16 + 8);
      await expect(page.locator(".dr-cards").getByRole("heading", { name: words.card })).toBeVisible();
      await expect(page.locator(".dr-figure")).toHaveCount(5);
      // The same in every language, with the legend twice.
      await expect(page.locator(".rules sup")).toHaveCount(45);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  });
}

for (const [preset, list] of Object.entries({ original: ":not([data-party])", party: "[data-party]" })) {
  test(`the rules give each weapon the points that the server deals: ${preset}`, async ({ page, tables }) => {
    const seat = await tables.create({
      game: "disland",
      seats: ["human", "random", "random"],
      options: { preset },
    });
    const { options } = await tables.snapshot(seat);
    const points = Object.entries(options).filter(([name]) => name.endsWith("_points"));
    expect(points).toHaveLength(8);
    await page.goto("/#/rules/disland");
    for (const [name, value] of points) {
      const card = page.locator(`.dr-cards${list} [data-card="${name.replace("_points", "")}"]`);
      await expect(card.locator(".dp-points")).toHaveText(String(value));
    }
  });
}
