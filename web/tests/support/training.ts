import type { Page } from "@playwright/test";
import type { Puzzle, PuzzleRequest } from "../../src/games/yixing/wire.gen";
import { expect } from ".";
import { sit } from "./history";
import type { Tables } from "./tables";

export const TRAINING = "#/tools/yixing/training";
export const PRACTICE = "#/tools/yixing/practice";

export const verdict = (page: Page) => page.locator("dialog[open] h2");
export const kept = (page: Page, name: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? "[]"), `parlor.training-${name}.v1`);

export async function puzzleOf(tables: Tables, request: PuzzleRequest) {
  for (let seed = 1; ; seed++) {
    const puzzle = await tables.call<Puzzle | null>("games/yixing/tools/puzzle", { seed, ...request });
    if (puzzle) return puzzle;
  }
}

/** Makes a move by the keyboard. */
export async function move(page: Page, action: string) {
  const [verb, tile] = action.split(" ");
  const slot = page.locator(`[data-asked=true] .yx-slot:has([data-tile="${tile}"])`).last();
  await (verb === "discard" ? slot : page.locator(`[data-action="${action}"][aria-disabled=false]`)).press(
    "Enter",
  );
  if (verb === "discard" && (await page.locator("[data-action=win]").count())) await slot.press("Enter");
}

/** Gives some answer to whatever puzzle is shown. */
export async function guess(page: Page) {
  const offered = page.locator(
    ".yx-claim[aria-disabled=false], [data-asked=true] .yx-slot[data-forbidden=false], .yg-numbers button, .yt-key",
  );
  await expect(async () => {
    await offered.first().press("Enter", { timeout: 1000 });
    if (await page.locator(".yt-keyboard").count()) await page.getByRole("button", { name: "Check" }).click();
    await expect(verdict(page)).toBeVisible({ timeout: 1000 });
  }).toPass();
}

/** Plays a match badly, from a seat that this browser holds. */
export async function playBadly(page: Page, tables: Tables, hands: number) {
  const seat = await tables.create({ options: { hands } });
  await sit(page, tables, seat);
  await page.goto("about:blank");
  for (
    let table = await tables.snapshot(seat);
    table.status !== "over";
    table = await tables.snapshot(seat)
  ) {
    const { id, legal } = table.prompt ?? { id: 0, legal: [] };
    if (id)
      await tables
        .act(seat, id, legal[legal.length >> 1])
        .catch((error) => expect(String(error)).toContain(": 409 "));
  }
  return seat;
}

/** What a learner who is getting better has stored, the latest hand first. */
export const IMPROVING = Array.from({ length: 60 }, (_, age) => ({
  key: `table/1/${age}`,
  at: 1e12 - age,
  decisions: 15,
  lost: { widest: (1 + age / 30 + (age % 3)) / 2, defence: (age % 2) * 2, call: 0.2 },
}));
