import { expect } from "./support";
import { button, ending, playTo, startAlone, storedPages, test, YOUR_DISCARD } from "./support/offline";
import { discardOn, handOn, heldSeat } from "./support/screens";

test("a game outlives its tab, and two tabs cannot fork it", async ({ page, context, file }) => {
  await startAlone(page, file, "yixing");
  await playTo(page, YOUR_DISCARD);
  const [hand, url] = [await handOn(page), page.url()];
  await page.close();
  const [one, other] = [await context.newPage(), await context.newPage()];
  for (const tab of [one, other]) {
    await tab.goto(url);
    await expect.poll(() => handOn(tab)).toEqual(hand);
  }
  await playTo(one);
  const written = await storedPages(one);
  await discardOn(other);
  await expect(ending(other)).toBeVisible();
  expect(await storedPages(other)).toEqual(written);
});

const FAULTS = {
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  },
  full: () => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`with storage ${fault}, a game plays and says that it cannot save`, async ({ page, file }) => {
    await page.addInitScript(cause);
    await startAlone(page, file, "outliar");
    await expect(page.getByText("This browser cannot save.")).toBeVisible();
    await playTo(page);
    await expect(ending(page)).toBeVisible();
  });
}

test("a damaged table says so, and is kept until it is deleted", async ({ page, file }) => {
  await startAlone(page, file, "yixing");
  await playTo(page, YOUR_DISCARD);
  const { id } = await heldSeat(page);
  const damaged = await storedPages(page, { id, data: 7 });
  await page.reload();
  await expect(page.getByText("This saved table is damaged")).toBeVisible();

  await startAlone(page, file, "yixing");
  await playTo(page, YOUR_DISCARD);
  await page.goto(`${file}#/`);
  const row = page.getByRole("listitem").filter({ hasText: "Cannot be opened" });
  await row.getByRole("button").click();
  const pagesOf = async (wanted: boolean) =>
    (await storedPages(page)).filter((each) => (each.id === id) === wanted);
  expect(await pagesOf(true)).toEqual(damaged);
  await button(page, "Forget it").click();
  await expect.poll(() => pagesOf(true)).toEqual([]);
  expect(await pagesOf(false)).not.toEqual([]);
});

test("a browser that is too old is told so", async ({ page, file }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  await page.goto(file);
  for (const words of ["too old", "太旧", "古い"]) await expect(page.getByText(words)).toBeVisible();
});

test.describe("with scripts off, as iOS opens a file", () => {
  test.use({ javaScriptEnabled: false });
  test("it points to the home-screen app", async ({ page, file }) => {
    await page.goto(file);
    expect(await page.locator("body").innerText()).toMatch(
      /Add to Home Screen.*添加到主屏幕.*ホーム画面に追加/s,
    );
  });
});

test("a browser that cannot start the engine is told so", async ({ page, file }) => {
  await page.addInitScript(() => Object.assign(window, { Worker: () => {} }));
  await page.goto(`${file}#/new/yixing`);
  await expect(page.getByRole("heading", { name: "could not start the games" })).toBeVisible();
});

test("an engine that dies in play says so, and the game goes on after one tap", async ({ page, file }) => {
  const started = page.waitForEvent("worker");
  await startAlone(page, file, "disland");
  await (await started).evaluate(() => postMessage({ type: "failed", cause: "the rules stopped" }));
  await expect(page.getByRole("heading", { name: "The game stopped unexpectedly" })).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.locator(".di-dock")).toBeVisible();
});
