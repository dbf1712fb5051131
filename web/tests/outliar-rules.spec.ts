import { expect, test } from "./support";
import { choose } from "./support/outliar-aids";

/** Each seat's colour, then the blanks, then the wilds. */
const PACKS = {
  4: "♠A♥A♦A ♠2♥2♦2 ♠3♥3♦3 ♠4♥4♦4 ♠K♥K♦K Joker",
  5: "♠A♥A♦A♣A ♠2♥2♦2♣2 ♠3♥3♦3♣3 ♠4♥4♦4♣4 ♠5♥5♦5♣5 ♠K♥K♦K♣K JokerJoker",
  6: "♠A♠2♠3♠4♠5 ♠7♠8♠9♠10♠J ♥A♥2♥3♥4♥5 ♥7♥8♥9♥10♥J ♦A♦2♦3♦4♦5 ♦7♦8♦9♦10♦J ♣7♣8♣9♣10♣J ♠K♥K",
  7: "♠A♠2♠3♠4♠5♠6 ♠7♠8♠9♠10♠J♠Q ♥A♥2♥3♥4♥5♥6 ♥7♥8♥9♥10♥J♥Q ♦A♦2♦3♦4♦5♦6 ♦7♦8♦9♦10♦J♦Q ♣A♣2♣3♣4♣5♣6 ♣7♣8♣9♣10♣J♣Q ♠K♥K♦K",
};

test("the rules show the playing cards for each table size", async ({ page }) => {
  await page.goto("/#/rules/outliar");
  for (const [players, pack] of Object.entries(PACKS)) {
    await choose(page, "Players", Number(players));
    const rows = await page
      .locator("[data-stands-for]")
      .evaluateAll((all) =>
        all.map((row) => [...row.querySelectorAll(".ol-playing")].map((card) => card.ariaLabel).join("")),
      );
    expect(rows.join(" ")).toBe(pack);
  }
});

for (const locale of ["en", "zh-CN", "ja"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });
    test("the rules credit longern, mark every addition and fit a small phone", async ({ page }) => {
      await page.goto("/#/rules/outliar");
      await expect(page.locator(".rules-welcome")).toContainText("longern");
      // Ten additions, and the legend twice.
      await expect(page.locator(".rules sup")).toHaveCount(12);
      await page.locator('[value="7"]').check();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  });
}
