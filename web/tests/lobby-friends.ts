import type { BrowserContext, Page } from "@playwright/test";
import { test as base, expect } from "./support";

/** `device` opens an address in a browser of its own, which shares nothing with the others. */
export const test = base.extend<{ device(address: string): Promise<Page> }>({
  device: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const crashes: Error[] = [];
    await use(async (address) => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("weberror", (event) => crashes.push(event.error()));
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(crashes).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const nameBox = (page: Page) => page.getByRole("textbox", { name: "Your name" });
export const linkOn = (page: Page) => page.getByRole("textbox", { name: "Link" }).last().inputValue();
export const namesOn = (page: Page) => page.locator(".lobby-seat b");
export const seatOf = (page: Page, name: string) => page.locator(".lobby-seat", { hasText: name });

/** Opens a lobby from the home screen as Mei, and returns its invitation. */
export async function host(page: Page, home = "") {
  await page.goto(home);
  await button(page, "Play with friends").first().click();
  await nameBox(page).fill("Mei");
  await button(page, "Save").click();
  await expect(seatOf(page, "Mei")).toContainText("Host");
  return linkOn(page);
}

export async function sit(page: Page, name: string) {
  await nameBox(page).fill(name);
  await button(page, "Take a seat").click();
  await expect(seatOf(page, name)).toContainText("You");
  return page;
}
