import { expect, test } from "./support";

const BROWSERS = [
  { locale: "zh-CN", lang: "zh-Hans", title: "宜兴麻将", font: "PingFang SC" },
  { locale: "zh-TW", lang: "zh-Hans", title: "宜兴麻将", font: "PingFang SC" },
  { locale: "ja-JP", lang: "ja", title: "宜興麻雀", font: "Hiragino Sans" },
  { locale: "fr-FR", lang: "en", title: "Yixing Mahjong", font: "PingFang SC" },
];

for (const { locale, lang, title, font } of BROWSERS) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });
    test(`gets the page in ${lang}`, async ({ page }) => {
      await page.goto("");
      await expect(page.getByRole("heading", { name: title })).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.locator("body")).toHaveCSS("font-family", new RegExp(font));
    });
  });
}

test("a chosen language applies at once and is remembered", async ({ page }) => {
  await page.goto("");
  await page.getByRole("radio", { name: "日本語" }).check();
  await expect(page.getByRole("heading", { name: "宜興麻雀" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: "宜興麻雀" })).toBeVisible();
  await page.getByRole("radio", { name: "中文" }).check();
  await expect(page.getByRole("link", { name: "人机对战" }).first()).toBeVisible();
  await expect(page.locator("body")).not.toHaveCSS("font-family", /Hiragino|JP/);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });
  test("a server's refusal is translated, with its own words as the detail", async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 400/);
    await page.route("**/api/tables", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), options: { jokers: 4 } } }),
    );
    await page.goto("#/new/yixing");
    await page.getByRole("button", { name: "开局" }).click();
    await expect(page.getByRole("alert")).toHaveText(/这组规则不能用.*no option "jokers"/);
  });
});
