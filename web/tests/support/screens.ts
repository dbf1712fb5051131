import { setTimeout as sleep } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import type { Snapshot } from "../../src/kit/wire/table.gen";
import type { Seat, Tables } from "./tables";

/** The tiles of the near hand, sorted. */
export const handOn = (page: Page) =>
  page
    .locator(".yx-hand-row [data-tile]")
    .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute("data-tile")).sort());

export const menuButton = (page: Page) => page.getByRole("button", { name: "Menu" });

/** Taps Start, and returns the seat that the page took. */
export async function startGame(page: Page): Promise<Seat> {
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(menuButton(page)).toBeVisible();
  return heldSeat(page);
}

export const heldSeat = (page: Page): Promise<Seat> =>
  page.evaluate(() => ({ seat: 0, ...JSON.parse(localStorage.getItem("parlor.seats.v1") ?? "[]")[0] }));

/** Answers through the API, passing where it may, until the table is as wanted. */
export async function playUntil(tables: Tables, seat: Seat, wanted: (table: Snapshot) => boolean) {
  for (;;) {
    const table = await tables.snapshot(seat);
    if (wanted(table)) return table;
    if (!table.prompt) {
      await sleep(5);
      continue;
    }
    const { id, legal } = table.prompt;
    await tables.act(seat, id, legal.includes("pass") ? "pass" : legal[0]).catch((error) => {
      // A bot's higher claim can close the prompt first.
      if (!String(error).includes("stale_prompt")) throw error;
    });
  }
}

/** Plays on until the seat must discard, and returns that prompt with only its discards. */
export async function reachDiscard(tables: Tables, seat: Seat) {
  const discards = ({ prompt }: Snapshot) =>
    prompt?.legal.filter((action) => action.startsWith("discard")) ?? [];
  const table = await playUntil(tables, seat, (now) => discards(now).length > 0);
  return { id: table.prompt?.id ?? 0, legal: discards(table) };
}

/** Clicks a tile, once the page offers a discard. */
export const discardOn = (page: Page) =>
  page.locator('.yx-hand[data-asked="true"] .yx-slot[data-forbidden="false"]').last().click();
