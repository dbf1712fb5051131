import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, plainTest } from "./support";
import { discardOn, handOn, menuButton, startGame } from "./support/screens";
import { builtSite, type Files, StaticHost } from "./support/site";

const ROOT = "/family/游戏/";
const NEXT_SHEET = "assets/next.css";

const test = plainTest.extend<{ host: StaticHost; site: Files }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => use(builtSite()),
  host: async ({ site }, use) => {
    const host = new StaticHost();
    host.sites.set(encodeURI(ROOT), site);
    await use(host);
    host.stop();
  },
  baseURL: async ({ host }, use) => use((await host.start()) + ROOT),
});

const sheetOf = (site: Files) => String(site.get("index.html")).match(/assets\/[^"]*\.css/)?.[0] ?? "";

/** A later version, in which one file has another name. */
function nextVersion(site: Files): Files {
  const rename = (text: string) => text.replaceAll(sheetOf(site), NEXT_SHEET);
  const naming = ["index.html", "service-worker.js"];
  return new Map(
    [...site].map(([path, body]) => [
      rename(path),
      naming.includes(path) ? Buffer.from(rename(String(body))) : body,
    ]),
  );
}

async function visit(page: Page, path = "./") {
  await page.goto(path);
  await expect(page.getByText("Saved on this device")).toBeVisible({ timeout: 30_000 });
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL === new URL("service-worker.js", location.href).href,
  );
}

/** Has the browser look for a new version, and returns the state that it ends in. */
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing")
      await new Promise((next) => worker.addEventListener("statechange", next));
    return worker?.state ?? "redundant";
  });

const cached = (page: Page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => decodeURI(new URL(url).pathname));
  });

/** Passes on claims until the mahjong hand must discard, and returns it. */
async function reachTurn(page: Page) {
  const pass = page.getByRole("button", { name: "Pass" });
  await expect(async () => {
    if (await pass.isVisible()) await pass.click({ timeout: 1000 });
    expect(await page.locator('.yx-hand[data-asked="true"]').count()).toBe(1);
    expect(await handOn(page)).toHaveLength(14);
  }).toPass({ intervals: [100] });
  return handOn(page);
}

const updateButton = (page: Page) => page.getByRole("button", { name: "Update" });
const nextSheet = (page: Page) => page.locator(`link[href$="${NEXT_SHEET}"]`);

test("the site can be installed, and offers the one file", async ({ page, context, site }) => {
  const problems: string[] = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await visit(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, data = "" } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons: { src: string; sizes: string; purpose: string }[] = JSON.parse(data).icons;
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of [...icons, { src: "apple-touch-icon.png", sizes: "180x180" }])
    expect(`${site.get(src)?.readUInt32BE(16)}x${site.get(src)?.readUInt32BE(20)}`).toBe(sizes);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as one file" }).click();
  expect(site.get("parlor.html")?.equals(readFileSync(await (await download).path()))).toBe(true);
  expect(problems).toEqual([]);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Safari/604.1" });
  test("the site says how to add it to the home screen, and offers no file", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("button", { name: "Add to Home Screen" }).click();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
      /this page in Safari/,
      /Share/,
      /once/,
    ]);
    await expect(page.locator("a[download]")).toHaveCount(0);
  });
});

test("after one visit, every game plays with no network", async ({ page, host }) => {
  await visit(page);
  host.reachable = false;
  for (const game of ["outliar", "disland", "yixing"]) {
    await page.goto(`./?from=chat#/new/${game}`);
    await startGame(page);
  }
  const before = await reachTurn(page);
  await page.reload();
  expect(await reachTurn(page)).toEqual(before);
  await discardOn(page);
  await expect.poll(() => handOn(page)).toHaveLength(before.length - 1);
});

test("an update comes whole, waits to be asked for, and spares another path", async ({
  page,
  context,
  host,
  site,
}) => {
  const inner = `${ROOT}copy/`;
  host.sites.set(encodeURI(inner), site);
  await visit(page);
  await visit(page, inner);
  await page.goto("./#/new/yixing");
  await startGame(page);
  const table = page.url();

  const next = nextVersion(site);
  host.sites.set(encodeURI(ROOT), new Map(next).set(NEXT_SHEET, Buffer.from("half uploaded")));
  expect(await lookForUpdate(page)).toBe("redundant");
  host.sites.set(encodeURI(ROOT), next);
  expect(await lookForUpdate(page)).toBe("installed");
  await expect(menuButton(page)).toBeVisible();
  await expect(updateButton(page)).toHaveCount(0);

  const other = await context.newPage();
  await other.goto("./");
  await updateButton(other).click();
  await expect(other.getByText("Close Parlor’s other tabs")).toBeVisible();
  await expect(nextSheet(other)).toHaveCount(0);
  await other.close();

  host.reachable = false;
  await page.goto("./#/");
  await updateButton(page).click();
  await expect(nextSheet(page)).toHaveCount(1);
  await expect.poll(() => cached(page)).not.toContain(ROOT + sheetOf(site));
  await page.goto(table);
  await expect(menuButton(page)).toBeVisible();

  await visit(page, inner);
  await expect(nextSheet(page)).toHaveCount(0);
  expect(await cached(page)).toContain(inner + sheetOf(site));
});
