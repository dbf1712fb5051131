import type { Page } from "@playwright/test";
import { test as base } from "./friends";
import { Server } from "./server";
import { Tables } from "./tables";

/** Tests of another program than Parlor's own. Each starts it afresh, which is cheaper than another worker's browser. */
export const testOf = (program: "LIARSDICE_BIN" | "COURT_BIN") =>
  base.extend<{ site: Server }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    site: async ({}, use) => {
      const site = new Server(program);
      await site.start();
      await use(site);
      await site.dispose();
    },
    baseURL: ({ site }, use) => use(site.url),
    tables: ({ site }, use) => use(new Tables(site)),
  });

export const seatOn = (page: Page, seat: number) => page.locator(`.plain-seat[data-seat="${seat}"]`);

export const heard = (page: Page) => page.locator(".live-region p");
