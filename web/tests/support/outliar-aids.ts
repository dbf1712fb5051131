import { expect, type Page } from "@playwright/test";

export const openAid = (page: Page, name: string) => page.goto(`/#/tools/outliar/${name}`);

export const tap = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

export const choose = (page: Page, group: string, value: number) =>
  page.getByRole("radiogroup", { name: group }).locator(`[value="${value}"]`).check();

export const secret = (page: Page) => page.locator("[data-suspect]");

export async function confirmed(page: Page, name: string) {
  await tap(page, name);
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

export async function press(page: Page) {
  await page.getByRole("button", { name: "Hold to see" }).hover();
  await page.mouse.down();
}

/** Holds the button, and returns the seat that it showed. */
export async function look(page: Page): Promise<number> {
  await expect(secret(page)).toHaveCount(0);
  await press(page);
  const seat = await secret(page).getAttribute("data-suspect");
  await page.mouse.up();
  await expect(secret(page)).toHaveCount(0);
  return Number(seat);
}

const shownTo = (players: number, outliar: number, decoy: number) =>
  Array.from({ length: players }, (_, i) => (i + 1 === outliar ? decoy : outliar));

/** Reveals the answer, and checks it against what each seat was shown. */
export async function expectAnswer(page: Page, shown: number[]) {
  await expect(page.locator("[data-outliar]")).toHaveCount(0);
  await confirmed(page, "Reveal the outliar");
  const read = async (name: string) => Number(await page.locator("[data-outliar]").getAttribute(name));
  const [outliar, decoy] = [await read("data-outliar"), await read("data-decoy")];
  expect(decoy).not.toBe(outliar);
  expect(shown).toEqual(shownTo(shown.length, outliar, decoy));
}
