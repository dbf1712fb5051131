import type { Page } from "@playwright/test";
import type { Record as MatchRecord } from "../../src/kit/wire/record.gen";
import type { Setup, Snapshot } from "../../src/kit/wire/table.gen";
import { expect, type Seat } from ".";
import { isOver, order } from "./friends";
import { menuButton } from "./screens";
import type { Tables } from "./tables";

export const OUTLIAR: Partial<Setup> = { game: "outliar", seats: ["human", "random", "random", "random"] };

export const recordOf = (tables: Tables, { id }: Seat) => tables.call<MatchRecord>(`tables/${id}/record`);

export async function sit(page: Page, tables: Tables, seat: Seat) {
  await tables.open(page, seat);
  await expect(menuButton(page)).toBeVisible();
}

async function reach(tables: Tables, seat: Seat, wanted: (table: Snapshot) => boolean) {
  await expect
    .poll(async () => wanted(await tables.snapshot(seat)), { intervals: [50], timeout: 30_000 })
    .toBe(true);
}

/** Plays to the end of the match through the API, with no page needed. */
export async function playOut(tables: Tables, seat: Seat) {
  await order(tables, seat, "stand-in", { seat: seat.seat, on: true });
  await reach(tables, seat, isOver);
}

export const savedText = (page: Page, name: string) =>
  page.evaluate((key) => localStorage.getItem(key), `parlor.${name}`);
