// The two promises, held against what commit 9e109b2 wrote and served. Its fixtures are never written again.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./support";
import { button, CONTROLS, ending, openStart, pressUntil } from "./support/offline";
import { handOn, menuButton } from "./support/screens";
import { Server } from "./support/server";

const FIXTURES = join(import.meta.dirname, "testdata/first-release");
const DATABASE = join(import.meta.dirname, "../../internal/store/sqlite/testdata/anchors/first/parlor.db");

/** Today's server on that release's database, and a browser that holds what one of its pages stored. */
const test = base.extend<{ kept: string }>({
  kept: ["", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const server = new Server();
    cpSync(DATABASE, join(server.data, "parlor.db"));
    server.flags = ["--keep-days", "0"];
    await server.start();
    await use(server.url);
    await server.dispose();
  },
  storageState: async ({ baseURL, kept }, use) => {
    const stored = kept && JSON.parse(readFileSync(join(FIXTURES, kept), "utf8"));
    await use({ cookies: [], origins: kept ? [{ origin: new URL(`${baseURL}`).origin, ...stored }] : [] });
  },
});

const playOut = (page: Page) =>
  page.evaluate(pressUntil, {
    wanted: ".after-match-orders",
    controls: [...CONTROLS, "[data-action=continue]"],
    painted: false,
  });

async function expectTables(page: Page, count: number) {
  if (count > 3) await button(page, `Show all ${count}`).click();
  await expect(page.locator(".my-tables li")).toHaveCount(count);
}

test.describe("the served page's storage", () => {
  test.use({ kept: "served.storage" });

  test("opens with its seats, settings, history and score sheet", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expectTables(page, 9);
    await page.goto("#/new/yixing");
    await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("小明");
    await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
    await page.goto("#/tools/yixing/sheet");
    await expect(page.locator(".yt-totals b")).toHaveText(["−3", "−3", "+9", "−3"]);
    await page.goto("#/t/pnf4zsw7spdr6f47kguxd7746u");
    await playOut(page);
    await page.goto("#/history");
    await expect(page.locator(".history-match")).toHaveCount(6);
    await page.goto("#/replay/5ar66go6wyskzsk2sl6mmkpcb7/1");
    await expect(page.getByRole("slider")).toBeVisible();
  });
});

test.describe("the offline file's storage", () => {
  test.use({ kept: "offline.storage" });

  test("opens in today's file, and its games play on", async ({ page }) => {
    await page.route("**/parlor.html", (route) => route.fulfill({ path: process.env.PARLOR_HTML }));
    await page.goto("parlor.html");
    await expectTables(page, 3);
    await page.goto("parlor.html#/t/nncmlszeytlyy7chsn7wlh7vmk");
    await expect.poll(async () => (await handOn(page)).join("")).toBe("1s3p4p5m5p6p6z7p7p7z7z8p8s9p");
    await playOut(page);
    await page.goto("parlor.html#/t/4a7jjj2zyyqxq23bd5mcvbmfln");
    await expect(page.locator(".di-dock")).toBeAttached();
    await playOut(page);
    await page.goto("parlor.html#/replay/yelegjnuvhaqtu6cgdpxljivpw/1");
    await expect(page.getByRole("slider")).toBeVisible();
  });
});

test("that release's page plays every game on today's server", async ({ page, baseURL }) => {
  // A page that comes from the test, and not from an address, must ask to reach loopback.
  await page.context().grantPermissions(["local-network-access"]);
  const folder = test.info().outputPath("page");
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", join(FIXTURES, "page.tar.gz"), "-C", folder]);
  await page.route(
    ({ pathname }) => !pathname.startsWith("/api/"),
    (route) =>
      route.fulfill({
        path: join(folder, new URL(route.request().url()).pathname.replace(/\/$/, "/index.html")),
      }),
  );
  for (const game of ["yixing", "outliar", "disland"]) {
    await openStart(page, `${baseURL}#/new/${game}`);
    await button(page, "Start the game").click();
    await expect(menuButton(page)).toBeAttached();
    await playOut(page);
    await expect(ending(page)).toBeVisible();
  }
  await page.goto("#/history");
  await expect(page.locator(".history-match")).toHaveCount(3);
});
