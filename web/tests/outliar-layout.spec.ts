import type { Page } from "@playwright/test";
import type { Snapshot } from "../src/kit/wire/table.gen";
import { expect, test } from "./support";
import { choice, knowOutliar, playRound, seatPeople } from "./support/outliar";
import { scripted } from "./support/scripted";
import type { Tables } from "./support/tables";

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [960, 580],
  [1280, 800],
];

/** The buttons that are under 44 px, off the screen, covered or overflowing. */
const faultsOn = (page: Page) =>
  page.locator(".ol-table button:visible").evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
        const within = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        const reached = button.contains(document.elementFromPoint(left + width / 2, top + height / 2));
        return !within || !reached || Math.min(width, height) < 43.9 || button.scrollWidth > width + 1;
      })
      .map((button) => button.outerHTML.slice(0, 90)),
  );

/** The first seat's every kind of choice and the ending, gathered with no page open. */
async function positions(tables: Tables, players: number) {
  const seats = await seatPeople(tables, players, {
    options: { games: 1, blanks: players + 2, wilds: players - 3 },
  });
  const choices: [action: string, table: Snapshot][] = [];
  const others = Array(players - 1).fill("peek");
  for (const verbs of [["vote", ...others], ["swap", ...others], ["vote"], ["detonate"]]) {
    await playRound(tables, seats, verbs, async (seat, action, prompt) => {
      if (seat.seat === 0) choices.push([action, await tables.snapshot(seat)]);
      await tables.act(seat, prompt, action);
    });
  }
  return { choices, ending: await tables.snapshot(seats[0]) };
}

for (const players of [4, 7]) {
  test(`every choice fits every screen with ${players} players`, async ({ page, tables }) => {
    const { choices, ending } = await positions(tables, players);
    await knowOutliar(page);
    const { show } = await scripted(page, choices[0][1], ".ol-table");
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const expectFit = (moment: string) =>
        expect.poll(() => faultsOn(page), `${moment} at ${width}×${height}`).toEqual([]);
      for (const [action, table] of choices) {
        await show(table);
        await expect(choice(page, action)).toBeEnabled();
        await expectFit(action);
      }
      await show(ending);
      await expect(page.locator(".ol-ending")).toBeVisible();
      await expectFit("the end");
    }
    await page.setViewportSize({ width: 320, height: 568 });
    await expect(page.locator(".ol-felt")).toHaveCount(0);
    const tops = await page
      .locator(".ol-onward .button")
      .evaluateAll((buttons) => buttons.map((button) => Math.round(button.getBoundingClientRect().top)));
    expect(new Set(tops).size, "rows of buttons").toBe(2);
  });
}

/** Has another tab say that the three lines have been read, or not, and that no tip has. */
const setBriefed = (page: Page, games: string[]) =>
  page.evaluate(
    (lists) => {
      for (const [key, list] of Object.entries(lists)) {
        localStorage.setItem(key, JSON.stringify(list));
        dispatchEvent(new StorageEvent("storage", { key }));
      }
    },
    { "parlor.briefed.v1": games, "parlor.outliar-learnt.v1": [] },
  );

/** Heights just past those at which the table, the lines or the tips take more room. */
const PHONES = [
  [320, 568],
  [360, 720],
  [360, 760],
  [360, 860],
  [844, 390],
];

test("a newcomer's rules and tips leave every choice in reach", async ({ page, tables }) => {
  const { choices } = await positions(tables, 7);
  const { show } = await scripted(page, choices[0][1], ".ol-table");
  for (const [action, table] of choices) {
    // The strip that names who is away would come in the middle of the test.
    await show({ ...table, seats: table.seats.map((seat) => ({ ...seat, present: true })) });
    await expect(choice(page, action)).toBeEnabled();
    for (const briefed of [[], ["outliar"]]) {
      await setBriefed(page, briefed);
      await expect(page.locator(".brief-strip")).toHaveCount(1 - briefed.length);
      for (const [width, height] of PHONES) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => faultsOn(page), `${action} at ${width}×${height}, ${briefed}`).toEqual([]);
      }
    }
  }
});
