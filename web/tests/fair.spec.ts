import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { chooseInMenu } from "./support/friends";
import { OUTLIAR, playOut, recordOf, savedText, sit } from "./support/history";
import { playUntil } from "./support/screens";

const ONE_GAME = { ...OUTLIAR, options: { games: 1 } };
const banner = (page: Page) => page.locator(".fair-banner");
const check = (page: Page) => chooseInMenu(page, "Fair deal");

test("the hash shows during play, and is checked afterwards without crypto.subtle", async ({
  page,
  tables,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Crypto.prototype, "subtle"));
  const seat = await tables.create({ ...OUTLIAR, options: { games: 2 } });
  await sit(page, tables, seat);
  await check(page);
  await expect(page.locator(".fair-digits code")).toHaveText(`${(await tables.snapshot(seat)).deal?.hash}`);

  const ended = await playUntil(tables, seat, ({ deal }) => Boolean(deal?.seed));
  await expect(banner(page)).toContainText("Unchanged since this device first saw it");
  await page.getByText("Matches", { exact: true }).click();
  await expect(page.getByText(`${ended.deal?.seed}`)).toBeVisible();
  await expect(page.getByText("not that the host is honest")).toBeVisible();
  await audit(page, "a checked deal");

  await page.goto("about:blank");
  await playOut(tables, seat);
  await sit(page, tables, seat);
  await check(page);
  await expect(banner(page)).toContainText("Unchanged in the deals that this device saw");
  await expect(page.locator(".fair-deal summary b")).toHaveText(["Matches", "Not seen in play"]);
});

test("a hash that differs from the kept one is loud, and never replaces it", async ({ page, tables }) => {
  const seat = await tables.create(ONE_GAME);
  await sit(page, tables, seat);
  const kept = JSON.stringify([{ table: seat.id, match: 1, deal: 1, hash: "0".repeat(64) }]);
  await page.evaluate((text) => localStorage.setItem("parlor.hashes.v1", text), kept);
  await page.reload();
  await expect(page.locator(".toast")).toHaveText("This deal was changed after it began!");
  await check(page);
  await expect(banner(page)).toHaveAttribute("role", "alert");

  await playOut(tables, seat);
  await expect(page.locator(".fair-deal summary b")).toHaveText("Does not match");
  await expect(banner(page)).toContainText("This deal was changed after it began!");
  expect(await savedText(page, "hashes.v1")).toBe(kept);
});

test("the page hashes the seed itself, whatever the server's verdict", async ({ page, tables }) => {
  const seat = await tables.create(ONE_GAME);
  await sit(page, tables, seat);
  await playOut(tables, seat);
  const record = await recordOf(tables, seat);
  const seed = "ab".repeat(32);
  const deals = record.deals.map((deal) => ({ ...deal, seed }));
  await page.route("**/api/tables/*/record*", (route) => route.fulfill({ json: { ...record, deals } }));
  await page.route("**/verify*", (route) => route.fulfill({ json: { actions: 9, actions_checked: true } }));
  await check(page);
  await expect(banner(page)).toContainText("This deal was changed after it began!");
  await expect(page.getByText(createHash("sha256").update(seed, "hex").digest("hex"))).toBeVisible();
});

test("a changed result fails, although the hash matches", async ({ page, tables, expectedErrors }) => {
  expectedErrors.push(/status of 4\d\d/);
  const seat = await tables.create(ONE_GAME);
  await sit(page, tables, seat);
  await playOut(tables, seat);
  const json = { ...(await recordOf(tables, seat)), scores: [99, 0, 0, 0] };
  await page.route("**/api/tables/*/record*", (route) => route.fulfill({ json }));
  await check(page);
  await expect(banner(page)).toContainText(/This record does not hold up!.*"scores"/);
});
