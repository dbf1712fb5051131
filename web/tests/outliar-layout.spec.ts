import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { choice, playRound, seatPeople, sitDown } from "./support/outliar";

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
];

/** The buttons that are under 44 px, off the screen, covered or overflowing. */
const faultsOn = (page: Page) =>
  page.locator(".ol-table button").evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
        const within = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        const reached = button.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        return !within || !reached || Math.min(width, height) < 43.9 || button.scrollWidth > width + 1;
      })
      .map((button) => button.outerHTML.slice(0, 90)),
  );

for (const players of [4, 7]) {
  test(`every choice fits every screen with ${players} players`, async ({ page, tables }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    const seats = await seatPeople(tables, players, {
      options: { games: 1, blanks: players + 2, wilds: players - 3 },
    });
    await sitDown(tables, page, seats[0]);
    const check = async (stage: string) => {
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => faultsOn(page), `${stage} at ${width}×${height}`).toEqual([]);
      }
    };
    const others = Array(players - 1).fill("peek");
    for (const verbs of [["vote", ...others], ["swap", ...others], ["vote"], ["detonate"]]) {
      await playRound(tables, seats, verbs, async (seat, action, prompt) => {
        if (seat.seat === 0) {
          await expect(choice(page, action)).toBeEnabled();
          await check(action);
        }
        await tables.act(seat, prompt, action);
      });
    }
    await expect(page.locator(".ol-ending")).toBeVisible();
    await check("the end");
    await page.setViewportSize({ width: 320, height: 568 });
    const tops = await page
      .locator(".ol-onward .button")
      .evaluateAll((buttons) => buttons.map((button) => Math.round(button.getBoundingClientRect().top)));
    expect(new Set(tops).size, "rows of buttons").toBe(2);
  });
}
