import type { Page } from "@playwright/test";
import { WEAPONS } from "../src/games/disland/pieces/kinds";
import type { Board } from "../src/games/disland/wire.gen";
import type { Snapshot } from "../src/kit/wire/table.gen";
import { expect, test } from "./support";
import { skipBrief } from "./support/briefed";
import { after, allied, opening } from "./support/disland-scenes";
import { ASKINGS, CARDS, stageIsland, tapAll } from "./support/disland-table";
import { scripted } from "./support/scripted";

test.beforeEach(({ page }) => skipBrief(page, "disland"));

const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

/** Gives the viewer each card and each weapon in its turn, and shows that turn as 100 and up. */
const holding = (table: Snapshot, turn: number, rest: Partial<Board> = {}) =>
  after(table, [], (board) => {
    Object.assign(board, { turn: 100 + turn, ...rest });
    Object.assign(board.players[0], { mutation: CARDS[turn] });
    Object.assign(board.players[0].progress ?? {}, { weapon: WEAPONS[turn % WEAPONS.length] });
  });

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
    for (const words of table.querySelectorAll(".di-who, .di-secrets :is(b, small)"))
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

/** With the weapons that `holding` gives, these take extra lines, and the original island's faces shrink. */
const WORDY = ["matter_eater", "polymorphism", "precognition", "pyrokinesis", "teleportation"];

for (const preset of ["original", "party"]) {
  test(`eight faces on one cell stay apart at 360 px: ${preset}`, async ({ page, tables }) => {
    await page.setViewportSize(SCREENS[1]);
    const start = allied(await opening(tables, 8, preset, true));
    const { show } = await scripted(page, start, ".di-piece");
    for (const [turn, mutation] of CARDS.entries()) {
      await show(holding(start, turn));
      await expect(page.locator(".di-bar h1")).toContainText(`${100 + turn}`);
      const faces = await page
        .locator(".di-piece .face-shapes")
        .evaluateAll((all) => all.map((face) => face.getBoundingClientRect().toJSON() as DOMRect));
      expect(faces).toHaveLength(8);
      const least = preset === "original" && WORDY.includes(mutation) ? 16 : 18;
      for (const [index, face] of faces.entries()) {
        expect(face.width, mutation).toBeGreaterThan(least);
        for (const other of faces.slice(index + 1))
          expect(Math.hypot(face.x - other.x, face.y - other.y), mutation).toBeGreaterThan(face.width);
      }
    }
  });
}

for (const locale of ["en", "zh", "ja"]) {
  test.describe(() => {
    test.use({ locale });
    test(`every card's text is whole on a phone: ${locale}`, async ({ page, tables }) => {
      await page.setViewportSize(SCREENS[1]);
      const start = allied(await opening(tables, 8, "party", true));
      const { show } = await scripted(page, start, ".di-secrets");
      for (const party of [false, true])
        for (const [turn, mutation] of CARDS.entries()) {
          await show(holding(start, turn, { party, alliances: [{ leader: 0, partner: 1 }] }));
          await expect(page.locator(".di-bar h1")).toContainText(`${100 + turn}`);
          await expect(page.locator('[data-secret="mutation"] .di-card-text')).toBeInViewport({ ratio: 1 });
          expect(await layoutFaults(page), mutation).toEqual([]);
        }
    });
  });
}
