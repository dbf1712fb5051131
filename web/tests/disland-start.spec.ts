import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { heldSeat, startGame } from "./support/screens";

const option = (page: Page, name: string) => page.locator(`[data-option="${name}"]`);
const seats = (page: Page, count: number) => page.locator(`input[value="${count}"]`).check();

async function openHouseRules(page: Page) {
  await page.goto("#/new/disland");
  await page.locator("summary").click();
}

async function leaveOut(page: Page, cards: string[]) {
  for (const card of cards) await option(page, `${card}_copies`).selectOption("0");
}

test("the host's options reach the table", async ({ page, tables }) => {
  await openHouseRules(page);
  await option(page, "lives").getByRole("button", { name: "Decrease" }).click();
  await page.getByText("Weapon goals", { exact: true }).click();
  await expect(option(page, "levitate_copies")).toHaveCount(0);
  await page.getByRole("switch", { name: "Extra deck" }).click();
  await page.getByLabel("For one turn").check();
  await page.getByLabel("Levitate: copies").selectOption("3");
  await page.getByLabel("Ice pick: points").selectOption("9");
  const { options } = await tables.snapshot(await startGame(page));
  expect(options).toMatchObject({
    lives: 4,
    goals: false,
    extra_deck: true,
    machine_empathy: "this_turn",
    levitate_copies: 3,
    ice_pick_points: 9,
  });
});

test("the turns follow the size of the island", async ({ page }) => {
  await openHouseRules(page);
  const turns = option(page, "turns").getByRole("textbox");
  await seats(page, 6);
  await expect(turns).toHaveValue("18");
  await turns.fill("99");
  await turns.blur();
  await expect(turns).toHaveValue("36");
  await seats(page, 3);
  await expect(option(page, "turns")).toContainText("At most 18");
  await expect(turns).toHaveValue("12");
  await seats(page, 8);
  await expect(turns).toHaveValue("36");
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja" });
  test("too few cards are refused with the reason, and stay as chosen", async ({ page }) => {
    await openHouseRules(page);
    await seats(page, 7);
    await leaveOut(page, ["charm", "telekinesis"]);
    await page.reload();
    const refusal = page.locator(".options-refusal");
    await expect(refusal).toHaveText("7人で遊ぶにはMTカードが7枚以上必要です（今は6枚）。");
    await expect(page.locator(".start-go button")).toBeDisabled();
    await page.locator("summary").click();
    await expect(option(page, "charm_copies")).toHaveValue("0");
    await page.getByRole("switch", { name: "追加デッキ" }).click();
    await expect(refusal).toHaveCount(0);
    await expect(page.locator(".start-go button")).toBeEnabled();
  });
});

test("a lobby holds back a deck that is too small until it is large enough", async ({ page, tables }) => {
  await page.goto("#/new/disland");
  await seats(page, 8);
  await page.goto("#/");
  await page.locator('[data-game="disland"]').getByRole("button", { name: "Play with friends" }).click();
  await page.locator(".house-rules summary").click();
  const seat = await heldSeat(page);
  await leaveOut(page, ["handgun"]);
  await expect(page.locator(".options-refusal")).toContainText("8 weapon cards, and the deck has 7");
  await expect(option(page, "handgun_copies")).toHaveValue("0");
  await option(page, "molotov_copies").selectOption("2");
  await expect
    .poll(async () => (await tables.snapshot(seat)).options)
    .toMatchObject({ handgun_copies: 0, molotov_copies: 2 });
  await expect(page.locator(".options-refusal")).toHaveCount(0);
});
