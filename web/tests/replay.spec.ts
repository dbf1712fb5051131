import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { handOn, playUntil } from "./support/screens";

const kept = (game: string) =>
  readFileSync(new URL(`../../internal/record/testdata/first/${game}.json`, import.meta.url), "utf8");

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const caption = (page: Page) => page.locator(".replay-caption span");
const stepOn = async (page: Page) => Number(await page.locator(".replay").getAttribute("data-step"));

const pick = (page: Page, content: string | Buffer) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "match.json", mimeType: "application/json", buffer: Buffer.from(content) });

async function openKept(page: Page, game: string) {
  await page.goto("/");
  await pick(page, kept(game));
  await expect(caption(page)).toHaveText("The deal");
}

test("a finished hand of Yixing is replayed as its seat saw it, while the match goes on", async ({
  page,
  tables,
}) => {
  const seat = await tables.create({ options: { hands: 2 } });
  await playUntil(tables, seat, ({ deal }) => Boolean(deal?.seed));
  await tables.open(page, seat);
  await expect(page.locator(".yx-outcome")).toBeVisible();
  const last = await handOn(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(caption(page)).toHaveText("The deal");
  await playUntil(tables, seat, ({ deal }) => deal?.number === 2);

  await page.keyboard.press("End");
  await expect.poll(() => handOn(page)).toEqual(last);
  await expect(page.locator(".yx-outcome")).toBeHidden();

  await page.getByRole("slider").fill("1");
  const step = await stepOn(page);
  const faces = page.locator(".yx-seat-top .yx-held [data-tile]:not([data-tile=''],[data-tile=back])");
  await expect(faces).toHaveCount(0);
  await button(page, "Show everything").click();
  await expect(faces.first()).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`step=${step}&seat=0&open=true$`));
  await page.reload();
  await expect(faces.first()).toBeVisible();
  expect(await stepOn(page)).toBe(step);

  await button(page, "Replay menu").click();
  const saving = page.waitForEvent("download");
  await button(page, "Download this deal").click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toMatch(/^parlor-yixing-\w{8}-deal-1\.json$/);
  const record = JSON.parse(readFileSync(await saved.path(), "utf8"));
  expect(await tables.call("records/verify", record)).toMatchObject({ deals: 1, ending: "excerpt" });
  await button(page, "Fair deal").click();
  await expect(page.locator(".fair-deal code").first()).toHaveText(record.deals[0].hash);
});

test("Outliar is replayed by round, with the masks on or off", async ({ page }) => {
  await openKept(page, "outliar");
  await expect(page.locator(".ol-holding .ol-card")).toHaveCount(0);
  await button(page, "Show everything").click();
  await expect(page.locator(".ol-suspect")).toContainText("Outliar");
  await button(page, "Step forward").click();
  await expect(caption(page)).toHaveText(/^\w+: \w+/);
  await button(page, "Next turn").click();
  await expect(page.locator(".ol-bar h1")).toHaveText("Round 2");
  await button(page, "Previous turn").click();
  await expect(page.locator(".ol-bar h1")).toHaveText("Round 1");
  await page.keyboard.press("End");
  await expect(page.locator(".ol-ending")).toBeVisible();
});

test("D-Island plays by itself, and a file's moment survives a change of seat and a reload", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openKept(page, "disland");
  await button(page, "Play").click();
  await expect.poll(async () => Number(await page.getByRole("slider").inputValue())).toBeGreaterThan(1);
  await page.keyboard.press("ArrowDown");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("ArrowDown");
  const turn = await page.locator(".di-bar h1").innerText();
  expect(turn).toMatch(/^Turn [23]\//);
  await page.getByRole("combobox", { name: "Seen by" }).selectOption("2");
  await expect(page).toHaveURL(/step=\d+&seat=2$/);
  await page.reload();
  await expect(page.locator('.di-plate[data-mine="true"]')).toHaveAttribute("data-seat", "2");
  await expect(page.locator(".di-bar h1")).toHaveText(turn);
});

test("a bad file is refused with the cause and the place, and a re-saved one opens", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 400/);
  const record = JSON.parse(kept("yixing"));
  const laidOut = JSON.stringify(record, null, 4);
  const altered = structuredClone(record);
  altered.deals[0].steps.find(({ action }: { action?: string }) => action).action = "win";
  await page.goto("/#/replay/file");
  await expect(page.getByText("No record is open")).toBeVisible();
  for (const [content, words] of [
    [laidOut.slice(0, 900), /cut short.*The trouble is at line \d+, column \d+/],
    [JSON.stringify(altered), /has been altered.*The trouble is in deal 1, at step \d+/],
    [JSON.stringify({ ...record, version: 99 }), /a newer Parlor/],
  ] as const) {
    await pick(page, content);
    await expect(page.locator(".status-note")).toHaveText(words);
  }
  await pick(page, Buffer.from(`\ufeff${laidOut.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(caption(page)).toHaveText("The deal");
});

test("a dropped record of older rules opens, and says what was not checked", async ({ page }) => {
  // No game has a second revision yet.
  await page.route("**/records/verify", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), actions_checked: false } }),
  );
  await page.goto("/");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "match.json"));
    return transfer;
  }, kept("outliar"));
  await page.dispatchEvent(".home", "drop", { dataTransfer });
  await expect(page.getByText("its actions were not checked again")).toBeVisible();
  await expect(page.locator(".ol-table")).toBeVisible();
});

test("a record that takes the server too long opens, and says that it was not checked", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/413/);
  const error = { code: "large_record", details: { why: "time" } };
  await page.route("**/records/verify", (route) => route.fulfill({ status: 413, json: { error } }));
  await page.goto("/");
  await pick(page, kept("outliar"));
  await expect(page.getByText("too long for the server to check")).toBeVisible();
  await expect(page.locator(".ol-table")).toBeVisible();
});
