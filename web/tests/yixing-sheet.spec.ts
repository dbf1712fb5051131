import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./support";

const SHEET = "/#/tools/yixing/sheet";
const KEY = "parlor.yixing.sheet.v1";
const NAMES = ["外婆", '=1+1,"x"', "さくら", "Bo;@A1"];

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const totals = (page: Page) => page.locator(".yt-totals b");
const pick = (page: Page, group: string, name: string) =>
  page.getByRole("radiogroup", { name: group }).getByRole("radio", { name }).check();

async function begin(page: Page) {
  await page.goto(SHEET);
  for (const [seat, name] of NAMES.entries())
    await page.getByRole("textbox", { name: `Player ${seat + 1}` }).fill(name);
  await press(page, "Start the evening");
}

async function addHand(page: Page, winner: string) {
  await press(page, "Add a hand");
  await pick(page, "Winner", winner);
}

test("an evening is kept, undone, reloaded, exported and put away", async ({ page }) => {
  await begin(page);
  await addHand(page, "Drawn hand");
  await press(page, "Record");
  await addHand(page, "外婆");
  await page.getByRole("switch", { name: "Lone tile" }).click();
  await press(page, "Record");
  await expect(page.locator('[data-dealer="true"]')).toHaveText("外婆 +36 Dealer, streak of 2");

  await addHand(page, "さくら");
  await pick(page, "How it was won", "On a discard");
  await pick(page, "Who discarded it", "外婆");
  await press(page, "Decrease: Flowers");
  await expect(page.locator(".yt-headline")).toContainText("this win needs 3");
  await expect(page.getByRole("button", { name: "Record" })).toBeDisabled();
  await pick(page, "Score it", "By its tiles");
  await page.getByRole("textbox", { name: "Type the tiles" }).fill("123456万123筒456条88筒");
  await press(page, "Enter");
  await press(page, "Record");
  const after = ["+24", "−12", "0", "−12"];
  await expect(totals(page)).toHaveText(after);

  await press(page, "Undo");
  await page.reload();
  await expect(totals(page)).toHaveText(["+36", "−12", "−12", "−12"]);
  await press(page, "Add a hand");
  await press(page, "Record");
  await expect(page.locator('[data-dealer="true"]')).toContainText("=1+1");
  const chart = page.getByRole("table", { name: "Running totals" });
  await expect(chart.getByRole("row", { name: "Hand 3" }).getByRole("cell")).toHaveText(after);

  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  expect((await readFile(await file.path(), "utf8")).split("\r\n")).toEqual([
    `\uFEFF"Hand","Dealer","Dealer’s streak","Winner","How it was won","From","Flowers","Tiles","外婆","'=1+1,""x""","さくら","Bo;'@A1","Total: 外婆","Total: =1+1,""x""","Total: さくら","Total: Bo;'@A1","Multipliers"`,
    '1,"外婆",0,,"Drawn hand",,,,0,0,0,0,0,0,0,0,',
    '2,"外婆",1,"外婆","Self-drawn",,3,,36,-12,-12,-12,36,-12,-12,-12,"Lone tile ×2, Dealer’s streak ×2"',
    '3,"外婆",2,"さくら","On a discard","外婆",4,"123456m123p456s88p",-12,0,12,0,24,-12,0,-12,"Dealer’s streak ×3"',
    "",
  ]);

  await press(page, "New evening");
  await press(page, "Start the evening");
  await expect(totals(page)).toHaveText(["0", "0", "0", "0"]);
  await press(page, "Open");
  await expect(totals(page)).toHaveText(after);
});

test("a corrected first dealer settles the hands again, each under its own rules", async ({ page }) => {
  await begin(page);
  for (const _ of [1, 2]) {
    await addHand(page, "さくら");
    await press(page, "Record");
  }
  await expect(totals(page)).toHaveText(["−6", "−6", "+18", "−6"]);
  await press(page, "Names and rules");
  await pick(page, "First dealer", "さくら");
  // The rulebook has no dealer's streak.
  await page.locator('[data-option="preset"] input[value="rulebook"]').check();
  await press(page, "Save");
  await expect(totals(page)).toHaveText(["−9", "−9", "+27", "−9"]);
  await expect(page.locator('[data-dealer="true"]')).toHaveText("さくら +27 Dealer, streak of 2");
});

test("a first dealer who would undo a win is refused", async ({ page }) => {
  await begin(page);
  await addHand(page, "外婆");
  await pick(page, "Score it", "By its tiles");
  await page.getByRole("radio", { name: "Pung" }).check();
  await page.locator('.yt-keyboard [data-tile="1z"]').click();
  // Its only flowers are the two for a pung of the seat's own wind.
  await page.getByRole("textbox", { name: "Type the tiles" }).fill("123m456p789s55m");
  await press(page, "Enter");
  await press(page, "Record");
  await press(page, "Names and rules");
  await pick(page, "First dealer", "さくら");
  await press(page, "Save");
  await expect(page.locator(".toast")).toContainText("hand 1 would not win");
  await expect(totals(page)).toHaveText(["+6", "−2", "−2", "−2"]);
});

test("a failed request loses no entry, however long the evening", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await begin(page);
  await addHand(page, "さくら");
  await press(page, "Record");
  await page.evaluate((key) => {
    const book = JSON.parse(localStorage.getItem(key) ?? "");
    book.evenings[0].rows = Array(300).fill(book.evenings[0].rows[0]);
    localStorage.setItem(key, JSON.stringify(book));
  }, KEY);
  await page.reload();
  await context.route("**/tools/settle", (route) => route.abort());
  await addHand(page, "外婆");
  await press(page, "Increase: Flowers");
  await expect(page.getByRole("dialog")).toContainText("Cannot reach the server");
  await page.reload();
  await press(page, "Add a hand");
  await expect(page.getByRole("dialog")).toContainText("Cannot reach the server");
  await context.unroute("**/tools/settle");
  await press(page, "Try again");
  await press(page, "Record");
  await expect(totals(page)).toHaveText(["−888", "−904", "+2696", "−904"]);
});

test("a damaged or newer sheet is never overwritten", async ({ page }) => {
  const held = () => page.evaluate(() => Object.values(localStorage));
  await page.goto(SHEET);
  for (const text of ['{"version":1,"evenings":[{"beg', '{"version":2,"evenings":[]}']) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text] as const);
    await page.reload();
    await expect(page.getByText("The saved sheet cannot be read")).toBeVisible();
    await press(page, "Start afresh");
    await press(page, "Start the evening");
    await expect(totals(page)).toHaveCount(4);
    expect(await held()).toContain(JSON.stringify(text));
  }
});

/** As the first release stored it: seat 0 wins a lone tile, and then, under the rulebook, twice more. */
function releasedSheet() {
  const draft = { hand: "", melds: [], flowers: 0, win: "" };
  const entry = {
    winner: 0,
    by: "self",
    from: null,
    specials: [],
    method: "count",
    counted: 3,
    lone: false,
    draft,
  };
  const row = (streak: number, each: number) => ({
    ...{ dealer: 0, streak, entry, flowers: 3, next: { dealer: 0, streak: streak + 1 } },
    payments: [3 * each, -each, -each, -each],
  });
  const rows = [
    { options: {}, ...row(0, 6), entry: { ...entry, lone: true } },
    { options: {}, ...row(1, 6) },
    row(2, 3),
  ];
  return {
    version: 1,
    evenings: [{ began: 1, names: NAMES, firstDealer: 0, options: { preset: "rulebook" }, rows }],
  };
}

test("a released sheet opens whole, and any row is corrected under its own rules", async ({ page }) => {
  const rows = page.locator(".yt-ledger tbody tr");
  await page.goto("/");
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [KEY, JSON.stringify(releasedSheet())],
  );
  await page.goto(SHEET);
  await expect(totals(page)).toHaveText(["+45", "−15", "−15", "−15"]);
  await expect(rows.last()).toContainText("Self-drawn · 3 flowers · Lone tile ×2");

  await rows.nth(1).locator("td").last().click();
  await page.getByRole("textbox", { name: "Flowers" }).fill("5");
  await page.reload();
  await page.getByRole("button", { name: "Hand 2" }).press("Enter");
  await press(page, "Save");
  await expect(totals(page)).toHaveText(["+57", "−19", "−19", "−19"]);

  // Without the first hand, the second has no streak.
  await rows.last().click();
  await press(page, "Delete");
  await expect(totals(page)).toHaveText(["+24", "−8", "−8", "−8"]);
  for (const left of [1, 0]) {
    await press(page, "Undo");
    await expect(rows).toHaveCount(left);
  }
  await page.reload();
  for (const back of [1, 2, 3]) {
    await page.getByRole("button", { name: "Put back" }).first().click();
    await expect(rows).toHaveCount(back);
  }
  await expect(totals(page)).toHaveText(["+57", "−19", "−19", "−19"]);
});

test("a hand that is typed again in a correction loses the flowers and sets of the old line", async ({
  page,
}) => {
  await begin(page);
  await addHand(page, "さくら");
  await pick(page, "Score it", "By its tiles");
  for (const [text, action, words] of [
    ["123万456筒789条55筒 (234条) 春夏秋", "Record", "3 flowers"],
    ["123万456筒789条234条55筒", "Save", "4 flowers"],
  ]) {
    await page.getByRole("textbox", { name: "Type the tiles" }).fill(text);
    await press(page, "Enter");
    await expect(page.locator(".yt-headline")).toContainText(`Wins with ${words}`);
    await press(page, action);
    await page.getByRole("button", { name: "Hand 1" }).click();
  }
});
