import { setTimeout } from "node:timers/promises";
import type { BrowserContext, Page } from "@playwright/test";
import type { Setup, Snapshot } from "../../src/kit/wire/table.gen";
import { test as base, expect, type Seat } from ".";
import { menuButton } from "./screens";
import type { Tables } from "./tables";

/** A seat, and the phone that holds it. */
export interface Friend extends Seat {
  page: Page;
}

interface Fixtures {
  /** A page in a browser context of its own. */
  phone(locale?: string): Promise<Page>;
  /** Mei, who hosts, and Ren at a table with two bots. Neither has opened the page yet. */
  seatFriends(setup?: Partial<Setup>): Promise<[Friend, Friend]>;
}

export const test = base.extend<Fixtures>({
  phone: async ({ browser, page: _started, expectedErrors }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (locale = "en-GB") => {
      const context = await browser.newContext({ locale });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },
  seatFriends: async ({ page, phone, tables }, use) => {
    await use(async (setup) => {
      const mei = await tables.create({ seats: ["human", "human", "greedy", "greedy"], ...setup });
      const ren = await tables.join(mei.id, "Ren");
      return [
        { ...mei, page },
        { ...ren, page: await phone() },
      ];
    });
  },
});

export async function arrive(tables: Tables, ...friends: Friend[]) {
  for (const friend of friends) await tables.open(friend.page, friend);
  for (const { page } of friends) await expect(page.locator(".yx-table")).toBeVisible();
}

/** As a sleeping phone does, this drops the link without a word to the table. */
export const sleep = ({ page }: Friend) => page.goto("about:blank");

export const tap = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).last().click();

export async function chooseInMenu(page: Page, name: string) {
  await menuButton(page).click();
  await tap(page, name);
}

export const order = (tables: Tables, { id, token }: Seat, name: string, body = {}) =>
  tables.call(`tables/${id}/${name}`, body, token);

export const mustDiscard = ({ prompt }: Snapshot) =>
  prompt?.legal.some((action) => action.startsWith("discard")) ?? false;

export const mayClaim = ({ prompt }: Snapshot) => prompt?.legal.includes("pass") ?? false;

export const isOver = ({ status }: Snapshot) => status === "over";

/** Answers for everyone through the API, until the table is as the first of them wants it. */
export async function playTogether(tables: Tables, seats: Seat[], wanted: (table: Snapshot) => boolean) {
  for (;;) {
    for (const seat of seats) {
      const table = await tables.snapshot(seat);
      if (seat === seats[0] && wanted(table)) return table;
      if (!table.prompt) continue;
      const { id, legal } = table.prompt;
      await tables.act(seat, id, legal.includes("pass") ? "pass" : legal[legal.length - 1]).catch((error) => {
        if (!String(error).includes("stale_prompt")) throw error;
      });
    }
  }
}

/** As `playTogether`, but to a prompt that stays open: a bot's higher claim closes one a moment after it opens. */
export async function playToPrompt(tables: Tables, seats: Seat[], wanted: (table: Snapshot) => boolean) {
  for (;;) {
    const table = await playTogether(tables, seats, wanted);
    await setTimeout(500);
    if ((await tables.snapshot(seats[0])).prompt?.id === table.prompt?.id) return table;
  }
}
