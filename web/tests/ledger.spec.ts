import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { showTotal } from "../src/kit/i18n/total";
import { expect } from "./support";
import { audit, auditSheet } from "./support/audit";
import { addSheet, gather, playMatch, visit } from "./support/circles";
import { tap, test } from "./support/friends";

const points = (page: Page) => page.locator(".ledger-points");
const heading = (page: Page) => page.locator(".ledger-heading h2");
const period = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

async function saved(page: Page, press: Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent("download"), press]);
  return readFile(await file.path());
}

test("a finished match appears at once, can be replayed, and can be voided", async ({
  page,
  phone,
  tables,
}) => {
  const members = await gather(tables, ["Mei", "Ren"]);
  const ren = await phone();
  await visit(ren, members[1], `#/c/${members[0].id}/ledger`);
  await expect(ren.getByText("No finished matches in this time.")).toBeVisible();
  await visit(page, members[0]);
  const { table } = await playMatch(tables, members);
  await expect(page.locator(".ledger-totals [data-own=true] .ledger-points")).toHaveText(
    showTotal(table.scores[0]),
  );
  await ren.locator(".ledger-match").getByRole("link", { name: "Replay" }).click();
  await expect(ren.locator(".yx-table")).toContainText("Mei");
  await ren.goBack();

  await page.getByRole("link", { name: "The whole ledger" }).click();
  await tap(page, "Void");
  await tap(page, "Void");
  await expect(ren.locator(".ledger-match")).toContainText("Voided by Mei");
  await expect(points(ren)).toHaveCount(0);
  await expect(ren.getByRole("button", { name: "Count again" })).toHaveCount(0);
  await tap(page, "Count again");
  await expect(points(ren)).toHaveCount(2);
});

test.describe("far from the circle's own time zone", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("evenings, months and seasons, as a table, a file and a picture", async ({ page, tables }) => {
    const members = await gather(tables, ["Mei", "=cmd|x", "外婆"]);
    await addSheet(tables, members, [5, -5, 0, 0], "2024-02-29T21:00:00+08:00");
    await addSheet(tables, members, [30, -10, -10, -10], "2024-03-08T23:00:00+08:00");
    await addSheet(tables, members, [-1, -2, 9, -6], "2024-03-09T01:30:00+08:00");
    await visit(page, members[0], `#/c/${members[0].id}/ledger`);
    await expect(heading(page)).toHaveText("Tonight");
    await tap(page, "Earlier");
    await expect(heading(page)).toHaveText(/Fri.*Mar.*2024/);
    await expect(points(page)).toHaveText(["+29", "−1", "−12"]);
    await audit(page, "ledger");

    const rows = String(await saved(page, tap(page, "Download CSV"))).split("\r\n");
    expect(rows).toHaveLength(10);
    expect(rows[6]).toMatch(
      /^"2024-03-08","2024-03-09 01:30","Yixing Mahjong","sheet-\w+-1","'=cmd\|x",3,-2,,,"Score sheet from Mei"$/,
    );
    await auditSheet(page, page.getByRole("button", { name: "Make a picture" }), async () => {
      const picture = await saved(page, page.getByRole("link", { name: "Save the picture" }).click());
      expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);
    });

    await period(page, "All");
    await expect(points(page)).toHaveText(["+34", "−1", "−17"]);
    await period(page, "Month");
    await expect(heading(page)).toHaveText("This month");
    await tap(page, "Earlier");
    await expect(heading(page)).toHaveText("March 2024");
    await tap(page, "Earlier");
    await expect(points(page)).toHaveText(["+5", "0", "−5"]);

    await period(page, "Season");
    await tap(page, "Begin a season");
    await page.getByRole("textbox", { name: "Name" }).fill("Spring");
    await page.getByLabel("From").fill("2024-03-08");
    await audit(page, "season");
    await tap(page, "Begin a season");
    await expect(heading(page)).toHaveText("Spring");
    await page.reload();
    await expect(points(page)).toHaveText(["+29", "−1", "−12"]);
  });
});

test("a long ledger lists and downloads every match", async ({ page, tables }) => {
  const members = await gather(tables, ["Mei"]);
  for (let day = 0; day < 60; day++)
    await addSheet(tables, members, [1, -1, 0, 0], new Date(Date.UTC(2024, 0, 1 + day, 12)).toISOString());
  await visit(page, members[0], `#/c/${members[0].id}/ledger`);
  await period(page, "All");
  await expect(points(page)).toHaveText(["+60"]);
  await tap(page, "Show earlier matches");
  await expect(page.locator(".ledger-match")).toHaveCount(60);
  expect(String(await saved(page, tap(page, "Download CSV"))).split("\r\n")).toHaveLength(242);
});

test("a score sheet from real tiles counts once, however often it is added", async ({ page, tables }) => {
  const members = await gather(tables, ["Mei", "Ren"]);
  await visit(page, members[0], `#/c/${members[0].id}/ledger`);
  await page.getByRole("link", { name: "Add a score sheet" }).click();
  for (const [seat, name] of ["MEI", "Renji", "Li", "Bo"].entries())
    await page.getByRole("textbox", { name: `Player ${seat + 1}` }).fill(name);
  await tap(page, "Start the evening");
  for (const _hand of [1, 2]) {
    await tap(page, "Add a hand");
    await page.getByRole("radiogroup", { name: "Winner" }).getByRole("radio", { name: "Renji" }).check();
    await tap(page, "Record");
    for (const _time of [1, 2]) {
      await tap(page, "Add to a circle");
      await page.getByRole("combobox", { name: "Renji" }).selectOption({ label: "Ren" });
      await tap(page, "Add to the ledger");
      await expect(page.locator("dialog")).toHaveCount(0);
    }
  }
  await auditSheet(page, page.getByRole("button", { name: "Add to a circle" }));
  const [mei, ren] = await page.locator(".yt-totals b").allInnerTexts();
  await page.goto(`./#/c/${members[0].id}/ledger`);
  await period(page, "All");
  await expect(points(page)).toHaveText([ren, mei]);
  await expect(page.locator(".ledger-match[data-voided=true]")).toHaveCount(1);
  await expect(page.locator(".ledger-match")).toHaveCount(2);
});
