// What only some phones do: iOS's limits, a chat app's browser, and a silent switch.
import type { Page } from "@playwright/test";
import { expect } from "./support";
import { auditSheet } from "./support/audit";
import { order, tap, test } from "./support/friends";
import { sit } from "./support/history";
import { SHORT } from "./support/offline";
import { playUntil } from "./support/screens";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1";
const WECHAT =
  "Mozilla/5.0 (Linux; Android 14; K) Chrome/126.0.0.0 Mobile Safari/537.36 MicroMessenger/8.0.49";

const offer = (page: Page, json: object) =>
  page.route("**/api/server", (route) => route.fulfill({ json: { invite_url: "", ...json } }));

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE });

  test("the home-screen app is offered in place of the offline file", async ({ page }) => {
    const opener = page.getByRole("button", { name: "Add to Home Screen" });
    await offer(page, { offline_url: "parlor.html", app_url: "https://parlor.example/app/" });
    await page.goto("");
    await auditSheet(page, opener, async () => {
      const link = page.getByRole("link", { name: "Open the offline app" });
      await expect(link).toHaveAttribute("href", "https://parlor.example/app/");
    });
    await expect(page.locator("a[download]")).toHaveCount(0);

    await offer(page, { offline_url: "parlor.html" });
    await page.reload();
    await opener.click();
    await expect(page.getByRole("dialog")).toContainText("it still needs a connection");
  });
});

test.describe("in WeChat", () => {
  test.use({ userAgent: WECHAT });

  test("a score sheet's CSV can be copied, and its backup pasted into a browser", async ({ page }) => {
    const text = page.getByRole("textbox", { name: "The file’s text" });
    await page.goto("#/tools/yixing/sheet");
    await page.getByRole("textbox", { name: "Player 1" }).fill("外婆");
    await tap(page, "Start the evening");
    await tap(page, "Add a hand");
    await page.getByRole("radio", { name: "Drawn hand" }).check();
    await tap(page, "Record");
    await auditSheet(page, page.getByRole("button", { name: "Download CSV" }), async () => {
      await expect(page.getByRole("dialog")).toContainText("open this page in your browser");
      await expect(text).toHaveValue(/1,"外婆",0,,"Drawn hand"/);
    });

    await page.goto("#/");
    for (const name of ["Settings", "Back up or restore", "Save a backup", "Copy the text"])
      await tap(page, name);
    await expect(page.locator(".toast")).toHaveText("Copied");
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    for (const name of ["Settings", "Back up or restore"]) await tap(page, name);
    await page.getByText("Have a backup as copied text?").click();
    await page.getByRole("textbox", { name: "The backup’s text" }).press("ControlOrMeta+V");
    await tap(page, "Restore from this text");
    await Promise.all([page.waitForEvent("load"), tap(page, "Done")]);
    await page.goto("#/tools/yixing/sheet");
    await expect(page.locator('[data-dealer="true"]')).toContainText("外婆");
  });

  test("a record and the offline file say to open a browser", async ({ page }) => {
    await offer(page, { offline_url: "parlor.html" });
    await page.goto("");
    await tap(page, "Download to play offline");
    await expect(page.getByRole("dialog")).toContainText("open this page in your browser");
    await tap(page, "Close");
    await page.locator("input[type=file]").setInputFiles("../internal/record/testdata/first/outliar.json");
    await tap(page, "Replay menu");
    await tap(page, /^Download/);
    await expect(page.getByRole("textbox", { name: "The file’s text" })).toHaveValue(/"game":"outliar"/);
  });
});

for (const [game, options] of Object.entries(SHORT)) {
  test(`in ${game}, a frame shows the turn although sound seems to work`, async ({ page, tables }) => {
    const seat = await tables.create({ game, options });
    await playUntil(tables, seat, ({ prompt }) => prompt !== null);
    await sit(page, tables, seat);
    await page.keyboard.press("a");
    await expect(page.locator(".yx-silent")).toHaveCount(0);
    const frame = page.locator(".table-turn");
    expect(await frame.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    await order(tables, seat, "end");
    await expect(frame).toHaveCount(0);
  });
}
