import type { Page } from "@playwright/test";
import { expect } from "./support";
import { audit, auditSheet } from "./support/audit";
import { tap } from "./support/friends";
import { button, playTo, startAlone, test, YOUR_DISCARD } from "./support/offline";
import { handOn } from "./support/screens";

const pick = (page: Page, text: string) =>
  page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("a backup carries an offline game and its history to another browser", async ({
  page,
  browser,
  file,
}) => {
  await startAlone(page, file, "yixing");
  await playTo(page, YOUR_DISCARD);
  const hand = await handOn(page);
  await page.goto(`${file}#/`);
  for (const name of ["Settings", "Back up or restore"]) await tap(page, name);
  const [saved] = await Promise.all([page.waitForEvent("download"), tap(page, "Save a backup")]);
  expect(saved.suggestedFilename()).toMatch(/^parlor-backup-\d{4}-\d\d-\d\d-\d{4}\.json$/);

  const other = await browser.newPage();
  await other.goto(file);
  for (const name of ["Settings", "Back up or restore"]) await tap(other, name);
  await other.locator("dialog input[type=file]").setInputFiles(await saved.path());
  await Promise.all([other.waitForEvent("load"), tap(other, "Done")]);
  await other.getByRole("link", { name: "Continue" }).click();
  await expect.poll(() => handOn(other)).toEqual(hand);
  await other.goto(`${file}#/history`);
  await expect(other.locator(".history-match")).toHaveText([/In play/]);
  await other.close();
});

test("a wrong file is explained, and so is what a backup from a server left out", async ({ page, file }) => {
  await page.goto(file);
  await tap(page, "Settings");
  await auditSheet(page, button(page, "Back up or restore"), async () => {
    await pick(page, '{"game":"yixing"}');
    await expect(page.locator(".backup-note")).toContainText("not a Parlor backup");
  });
  await tap(page, "Back up or restore");
  const items = { "parlor.seats.v1": '[{"id":"a","token":"b","game":"yixing","over":false}]' };
  await pick(
    page,
    JSON.stringify({ format: "parlor-backup", version: 1, standalone: false, items, tables: {} }),
  );
  await expect(page.getByRole("note")).toContainText("Its seats and circles are on a server");
  await audit(page, "restored");
});
