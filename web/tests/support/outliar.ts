import { expect, type Page } from "@playwright/test";
import type { Board } from "../../src/games/outliar/wire.gen";
import type { Setup, Snapshot } from "../../src/kit/wire/table.gen";
import type { Seat, Tables } from "./tables";

export const NAMES = ["Mei", "Ren", "Alexandria Wu", "小明", "さくら", "Tom", "Ana"];

export const boardOf = (table: Snapshot) => table.view as Board;

/** A one-game table with a person in every seat. */
export async function seatPeople(tables: Tables, count: number, setup: Partial<Setup> = {}) {
  const host = await tables.create({
    game: "outliar",
    seats: Array(count).fill("human"),
    options: { games: 1 },
    ...setup,
  });
  const seats = [host];
  for (const name of NAMES.slice(1, count)) seats.push(await tables.join(host.id, name));
  return seats;
}

/** Opens a seat's page for someone who knows the game, and gets neither its three lines nor tips. */
export async function sitDown(tables: Tables, page: Page, seat: Seat) {
  await knowOutliar(page);
  await tables.open(page, seat);
  await expect(page.locator(".ol-table")).toBeVisible();
}

export const knowOutliar = (page: Page) =>
  page.addInitScript(() => {
    if (location.protocol === "http:") localStorage.setItem("parlor.outliar-twist-known.v1", "true");
  });

export const choice = (page: Page, action: string) => page.locator(`[data-action="${action}"]`).first();

export async function tapAnswer(page: Page, action: string) {
  await choice(page, action).click();
  if (action === "detonate") await page.getByRole("button", { name: "Yes, detonate" }).click();
}

/** Plays one round: each seat chooses its verb, then gives the first legal answer to all that follows. */
export async function playRound(
  tables: Tables,
  seats: Seat[],
  verbs: string[],
  answer = (seat: Seat, action: string, prompt: number) => tables.act(seat, prompt, action),
) {
  const { round } = boardOf(await tables.snapshot(seats[0]));
  for (;;) {
    for (const seat of seats) {
      const table = await tables.snapshot(seat);
      const board = boardOf(table);
      if (board.round > round || board.outcome) return table;
      if (!table.prompt) continue;
      const { id, legal } = table.prompt;
      await answer(seat, board.stage === "choosing" ? verbs[seat.seat % verbs.length] : legal[0], id);
      await expect
        .poll(async () => (await tables.snapshot(seat)).prompt?.id, { intervals: [10] })
        .not.toBe(id);
    }
  }
}

export const cardsIn = (page: Page, selector: string) =>
  page
    .locator(`${selector} [data-card]`)
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card")));
