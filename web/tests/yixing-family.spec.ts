import type { Page } from "@playwright/test";
import { expect } from "./support";
import { audit } from "./support/audit";
import { chooseInMenu, tap, test } from "./support/friends";
import { LAN } from "./support/programs";

test.beforeEach(({ page }) =>
  page.route("**/api/server", (route) => route.fulfill({ json: { invite_url: `http://${LAN}:8080` } })),
);

const field = (page: Page, option: string) => page.locator(`[data-option="${option}"]`).getByRole("textbox");
const entry = (page: Page, section: string, name: string) =>
  page
    .locator(".rules section", { has: page.getByRole("heading", { name: section, exact: true, level: 2 }) })
    .locator(".rules-entry", { has: page.getByRole("heading", { name }) });

const PATTERNS = ["concealed", "all_pungs", "half_flush", "full_flush", "seven_pairs", "all_honours"];
const MINIMUMS = ["min_discard", "min_self_drawn", "min_lone_discard", "min_lone_self_drawn"];
const HOPELESS = Object.fromEntries([
  ...PATTERNS.map((name) => [`${name}_flowers`, 0]),
  ...MINIMUMS.map((name) => [name, 20]),
]);

async function startedOptions(page: Page) {
  const sent = page.waitForRequest((request) => request.url().endsWith("/api/tables"));
  await tap(page, "Start the game");
  return (await sent).postDataJSON().options;
}

test("a family names its rules, and a relative reads, keeps and plays them from the link", async ({
  page,
  phone,
  server,
}) => {
  await page.goto("#/new/yixing");
  await page.locator(".house-rules summary").click();
  await field(page, "concealed_flowers").fill("9");
  await field(page, "max_points").fill("２０");
  await page.getByRole("switch", { name: "Chows" }).click();
  await tap(page, "Name these rules");
  await page.getByRole("textbox", { name: "Name", exact: true }).last().fill(" <b>外婆</b> & co? ");
  await audit(page, "naming a set of rules");
  await page.keyboard.press("Enter");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await audit(page, "a set's link");

  const relative = await phone();
  await relative.goto(`${server.url}#${link.split("#")[1]}。快来`);
  await expect(relative.getByRole("heading", { name: "<b>外婆</b> & co?" })).toBeVisible();
  await expect(relative.locator(".rules-changes tbody td:nth-child(2)")).toHaveText(["9", "20", "Off"]);
  await expect(entry(relative, "Patterns", "Concealed")).toContainText("9 flowers");
  await expect(entry(relative, "Payments", "The limit")).toContainText("more than 20");
  await expect(entry(relative, "Claims and kongs", "Chow")).toHaveCount(0);
  // The examples with a chow are left out. The others are 9, then 19 from each of three, then 60 cut to 20.
  await expect(entry(relative, "Worked examples", "").locator(".rules-badge")).toHaveText([
    "+9",
    "+57",
    "+20",
  ]);
  await audit(relative, "a family's rules page");

  await tap(relative, "Keep these rules");
  await tap(relative, "Keep");
  await expect(relative.getByRole("button", { name: "Share", exact: true })).toBeVisible();
  await relative.goto(`${server.url}#/rules/yixing`);
  await expect(entry(relative, "Patterns", "Concealed")).toContainText("9 flowers");
  await relative.getByRole("radio", { name: "The usual" }).click();
  await expect(entry(relative, "Patterns", "Concealed")).toContainText("4 flowers");

  await relative.goto(`${server.url}#/tools/yixing/calculator?hand=123456m123p456s88p`);
  await expect(relative.locator(".yt-headline")).toContainText("4 flowers");
  await relative.getByRole("radio", { name: "<b>外婆</b> & co?" }).click();
  await expect(relative.locator(".yt-headline")).toContainText("9 flowers");
  await tap(relative, "Rules");
  await expect(entry(relative, "Patterns", "Concealed")).toContainText("9 flowers");

  await relative.goto("about:blank");
  await relative.goto(`${server.url}#/new/yixing`);
  expect(await startedOptions(relative)).toEqual({ concealed_flowers: 9, max_points: 20, chow: false });
});

test("a name is reused only on purpose, and a set can be deleted", async ({ page }) => {
  for (const [flowers, button] of [
    [12, "Keep"],
    [16, "Replace “Wang”"],
  ] as const) {
    await page.goto(`#/rules/yixing?name=Wang&full_flush_flowers=${flowers}&streak_cap=many`);
    await expect(page.getByRole("alert").first()).toContainText("streak_cap=many");
    await tap(page, "Keep these rules");
    await tap(page, button);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await page.goto("#/new/yixing");
  const sets = page.getByRole("radiogroup", { name: "Your rules" });
  await expect(sets.getByRole("radio", { checked: true })).toHaveCount(1);
  await expect(sets).toHaveText("Wang");
  await page.locator(".house-rules summary").click();
  await tap(page, "Share or delete");
  await tap(page, "Delete");
  await page.getByRole("dialog", { name: "Delete “Wang”?" }).getByRole("button", { name: "Delete" }).click();
  await expect(sets).toHaveCount(0);
  await expect(field(page, "full_flush_flowers")).toHaveValue("16");
});

test("rules under which no hand could win are refused with the reason", async ({ page, expectedErrors }) => {
  expectedErrors.push(/400/);
  const reason = page.getByText("No hand could win under these house rules").first();
  await page.goto(`#/rules/yixing?${new URLSearchParams(HOPELESS)}`);
  await expect(reason).toBeVisible();

  await page.evaluate(
    (options) => localStorage.setItem("parlor.choices.v1", JSON.stringify({ yixing: { options } })),
    HOPELESS,
  );
  await page.goto("#/new/yixing");
  await page.reload();
  await tap(page, "Start the game");
  await expect(reason).toBeVisible();

  await page.goto("#/");
  await page.reload();
  await page.locator('[data-game="yixing"]').getByRole("button").click();
  await expect(page).toHaveURL(/#\/t\//);
  await expect(reason).toBeVisible();
});

test("a table's rules page has the table's values", async ({ page, tables }) => {
  await tables.open(page, await tables.create({ options: { preset: "rulebook", half_flush_flowers: 1 } }));
  await chooseInMenu(page, "Rules");
  await expect(entry(page, "Patterns", "Half flush").locator(".rules-badge")).toHaveText("1 flower");
  await expect(entry(page, "Payments", "Robbing a kong")).toContainText("3 times");
  await expect(entry(page, "Patterns", "Seven pairs")).toHaveCount(0);
});

test("Play on a link's page plays its rules, kept or not", async ({ page }) => {
  await page.goto("#/rules/yixing?streak_cap=8&preset=rulebook");
  await expect(page.getByRole("heading", { name: "Shared rules" })).toBeVisible();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  expect(await startedOptions(page)).toEqual({ preset: "rulebook", streak_cap: 8 });
});
