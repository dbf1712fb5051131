import type { Locator, Page } from "@playwright/test";
import type { Info } from "../src/kit/wire/engine.gen";
import type { Option } from "../src/kit/wire/game.gen";
import { expect, test } from "./support";
import { menuButton, startGame } from "./support/screens";

const field = (page: Page, name: string) => page.locator(`[data-option="${name}"]`);
const pick = (page: Page, value: string) => page.locator(`input[value="${value}"]`).check();

async function openHouseRules(page: Page) {
  await page.goto("#/new/yixing");
  await page.locator("summary").click();
}

/** Moves a house rule off its default, and returns its new value. */
async function change(row: Locator, option: Option) {
  const usual = option.default;
  if (typeof usual === "boolean") {
    await row.getByRole("switch").click();
    return !usual;
  }
  if (typeof usual === "number") {
    const up = usual < option.max;
    await row.getByRole("button", { name: up ? "Increase" : "Decrease" }).click();
    return usual + (up ? 1 : -1);
  }
  const other = option.choices?.find((choice) => choice !== usual);
  await row.locator(`input[value="${other}"]`).check();
  return other;
}

const SCRIPTS = {
  "en-GB": /^[^_\p{sc=Han}]*[A-Z][^_\p{sc=Han}]*$/u,
  "zh-CN": /\p{sc=Han}/u,
  "ja-JP": /[ぁ-ヿ\p{sc=Han}]/u,
};

for (const [locale, script] of Object.entries(SCRIPTS)) {
  test.describe(locale, () => {
    test.use({ locale });
    test("every option is offered with a label, help and named choices", async ({ page, tables }) => {
      const { options } = await tables.call<Info>("games/yixing");
      expect(options.length).toBeGreaterThan(20);
      await openHouseRules(page);
      for (const { name, replaces, choices = [] } of options) {
        if (replaces) await pick(page, name);
        const texts = await field(page, name)
          .locator(".field-label, .field-help, .choice span")
          .allInnerTexts();
        expect(texts.length, name).toBeGreaterThanOrEqual(2 + choices.length);
        for (const text of texts) expect(text, name).toMatch(script);
      }
      for (const heading of await page.locator(".option-group").allInnerTexts())
        expect(heading).toMatch(script);
    });
  });
}

test("every house rule is marked, remembered and reaches the table", async ({ page, tables }) => {
  const houseRules = (await tables.call<Info>("games/yixing")).options.filter(({ group }) => group);
  await openHouseRules(page);
  const wanted: Record<string, unknown> = {};
  for (const option of houseRules) wanted[option.name] = await change(field(page, option.name), option);
  await expect(page.getByText("Changed", { exact: true })).toHaveCount(houseRules.length);

  await page.reload();
  await expect(page.locator("summary")).toContainText(`${houseRules.length} changed`);
  const { options } = await tables.snapshot(await startGame(page));
  expect(options).toEqual({ ...wanted, preset: "standard", rounds: 1 });

  await menuButton(page).click();
  await page.getByRole("button", { name: "House rules" }).click();
  await expect(page.getByText("Changed", { exact: true })).toHaveCount(houseRules.length);
  await expect(field(page, "seven_pairs")).toContainText("Off");
});

test("a preset moves the rules that were left alone, and changes can be undone", async ({ page }) => {
  await openHouseRules(page);
  const streak = field(page, "dealer_streak").getByRole("switch");
  await field(page, "min_discard").getByRole("button", { name: "Increase" }).click();
  await pick(page, "rulebook");
  await expect(streak).not.toBeChecked();
  await expect(field(page, "rounds").getByRole("textbox")).toHaveValue("4");
  await expect(page.locator("summary")).toContainText("1 changed");
  await page.getByRole("button", { name: "Undo all changes" }).click();
  await expect(field(page, "min_discard").getByRole("textbox")).toHaveValue("3");
  await expect(streak).not.toBeChecked();
});

test("name, opponents, pace, preset and length reach the table", async ({ page, tables }) => {
  await page.goto("#/new/yixing");
  await page.getByRole("textbox", { name: "Your name" }).fill("<b>小梅</b>");
  await page.keyboard.press("Enter");
  for (const value of ["easy", "cautious", "fast", "rulebook", "hands"]) await pick(page, value);
  const hands = field(page, "hands").getByRole("textbox");
  for (const [typed, kept] of [
    ["999", "200"],
    ["many", "200"],
    ["１２", "12"],
  ]) {
    await hands.fill(typed);
    await hands.blur();
    await expect(hands).toHaveValue(kept);
  }
  const table = await tables.snapshot(await startGame(page));
  expect(table.seats.map(({ name, bot }) => bot || name)).toEqual([
    "<b>小梅</b>",
    ...Array(3).fill("easy:cautious"),
  ]);
  expect(table).toMatchObject({ pace: "fast", options: { preset: "rulebook", hands: 12 } });
  expect(table.options).not.toHaveProperty("rounds");
});

test("a game with a range of seats offers each size, with that size's options", async ({
  page,
  tables,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const info = await tables.call<Info>("games/yixing");
  await page.route("**/api/games/yixing*", (route) => {
    const seats = Number(new URL(route.request().url()).searchParams.get("seats") ?? 4);
    const options = [{ name: "rounds", default: seats, min: 1, max: seats }];
    return route.fulfill({
      json: { ...info, max_seats: 7, seats, options, bots: ["easy", "normal", "hard"] },
    });
  });
  await page.goto("#/new/yixing");
  await pick(page, "6");
  await page.reload();
  await expect(field(page, "rounds").getByRole("textbox")).toHaveValue("6");
  await expect(page.getByText("Their style")).toBeHidden();
  const sent = page.waitForRequest("**/api/tables");
  await page.getByRole("button", { name: "Start the game" }).click();
  expect((await sent).postDataJSON().seats).toEqual(["human", ...Array(5).fill("normal")]);
});
