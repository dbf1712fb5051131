import type { Page } from "@playwright/test";
import { expect, test } from "./support";

const CALCULATOR = "/#/tools/yixing/calculator";

const headline = (page: Page) => page.locator(".yt-headline");
const payments = (page: Page) => page.getByRole("list", { name: "Who pays what" }).getByRole("listitem");

async function tap(page: Page, tiles: string) {
  for (const tile of tiles.split(" ")) await page.locator(`.yt-keyboard [data-tile="${tile}"]`).click();
}

test("a tapped hand is scored, and its link opens the same hand", async ({ page, context }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Calculator" }).click();
  await page.getByRole("radio", { name: "Chow" }).check();
  await tap(page, "1m 1p 2p 3p 4s 5s 6s 8p 8p 7z 7z");
  await expect(page.locator(".yt-verdict .yx-wait")).toHaveCount(2);
  await tap(page, "7z");
  await page.getByRole("radio", { name: "On a discard" }).check();
  await expect(headline(page)).toContainText("this win needs 3");
  await page.getByRole("button", { name: "Increase: Flower tiles" }).click();
  await page.getByRole("radiogroup", { name: "Who discarded it" }).getByLabel("East").check();
  await page.getByRole("button", { name: "Increase: Dealer’s streak" }).click();
  await expect(payments(page)).toHaveText(["East −6", "South +6", "West 0", "North 0"]);
  // Won on the pair, the dragons are a concealed pung.
  await page.getByRole("group", { name: "Winning tile" }).getByRole("button", { name: "8 dots" }).click();
  await expect(page.getByRole("row", { name: /Concealed pung/ })).toContainText("+3");
  await page.locator('[data-option="preset"] input[value="rulebook"]').check();
  const paid = ["East −5", "South +5", "West 0", "North 0"];
  await expect(payments(page)).toHaveText(paid);

  await page.getByRole("button", { name: "Share" }).click();
  const link = new URL(await page.locator(".share-url").inputValue());
  expect(link.hash).toBe(new URL(page.url()).hash);
  await page.evaluate(() => localStorage.clear());
  const friend = await context.newPage();
  await friend.goto(`/${link.hash}`);
  await expect(payments(friend)).toHaveText(paid);
});

test("a typed hand is read in any spelling, but not while it is being composed", async ({ page }) => {
  await page.goto(CALCULATOR);
  const field = page.getByRole("textbox", { name: "Type the tiles" });
  await field.fill("一二三四五萬 １２３ｐ，456条 88筒 中 春");
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  expect(page.url()).not.toContain("hand=");
  await field.press("Enter");
  const best = page.getByRole("list", { name: "Best discards" }).getByRole("listitem").first();
  await expect(best.locator("[data-tile]").first()).toHaveAttribute("data-tile", "7z");
  await expect(page).toHaveURL(/hand=12345m123p456s88p7z&flowers=1/);
  await page.getByRole("button", { name: "Remove Red dragon" }).click();
  await expect(page.locator('.yt-verdict .yx-wait[data-wins="discard"]')).toHaveCount(2);
});

test("every key fits a finger on the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(CALCULATOR);
  const keys = page.locator(".yt-keyboard button");
  await expect(keys).toHaveCount(35);
  const sides = await keys.evaluateAll((all: HTMLElement[]) =>
    all.flatMap((key) => [key.offsetWidth, key.offsetHeight]),
  );
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("impossible hands and damaged links are explained", async ({ page }) => {
    for (const [query, words] of [
      ["hand=55m&pung=555m", "五万超过四张了"],
      ["hand=123456789m123456p", "现在 15 张，最多 14 张"],
      ["hand=123m45", "“45”缺少花色"],
      ["hand=11m&chow=124m", "“124m”组不成这副牌"],
    ] as const) {
      await page.goto(`${CALCULATOR}?${query}`);
      await expect(headline(page)).toContainText(words);
    }
    await page.goto(`${CALCULATOR}?hand=11m&seat=sou&min_discard=99`);
    await expect(page.getByRole("alert").first()).toContainText("min_discard=99, seat=sou");
  });
});

test("a typed hand replaces all that the last one brought, and Clear empties the box", async ({ page }) => {
  await page.goto(CALCULATOR);
  const field = page.getByRole("textbox", { name: "Type the tiles" });
  for (const [text, words] of [
    ["123万456筒789条234条55筒春夏", "6 flowers"],
    ["123万456筒789条234条55筒", "4 flowers"],
    ["123万456筒789条 (234条) 55筒 3花", "3 flowers"],
    ["123万456筒789条234条55筒。", "4 flowers"],
    ["123456789p5m (555m)", "1 tile from ready"],
  ]) {
    await field.fill(text);
    await field.press("Enter");
    await expect(headline(page)).toContainText(words);
  }
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(field).toHaveValue("");
});
