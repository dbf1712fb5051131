import type { Page } from "@playwright/test";
import { button, host, linkOn, sit, test } from "./lobby-friends";
import { expect } from "./support";
import { heldSeat } from "./support/screens";

const NAMES = { English: "Parlor", 中文: "小茶馆", 日本語: "お茶の間" };

const choose = (page: Page, language: string) => page.getByRole("radio", { name: language }).check();
const tagIn = (html: string, name: string) => html.match(`property="og:${name}" content="([^"]*)"`)?.[1];

test("the page and its icon have a name in each language, under any path", async ({
  page,
  context,
  server,
}) => {
  await context.route("**/club/play/**", async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace("/club/play", "") }) }),
  );
  await page.goto("club/play/");
  const devtools = await context.newCDPSession(page);
  for (const [language, name] of Object.entries(NAMES)) {
    await choose(page, language);
    await expect(page).toHaveTitle(name);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(page.locator("meta[name=apple-mobile-web-app-title]")).toHaveAttribute("content", name);
    const { errors, manifest } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const home = `${server.url}club/play/`;
    expect(manifest).toMatchObject({ name, id: home, startUrl: home, scope: home });
  }
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const width = await page.locator("link[rel=apple-touch-icon]").evaluate(async (link: HTMLLinkElement) => {
    const icon = Object.assign(new Image(), { src: link.href });
    await icon.decode();
    return icon.width;
  });
  expect(width).toBe(180);
});

test("a preview calls each game what the page calls it", async ({ page, request }) => {
  await page.goto("");
  for (const [language, lang] of Object.entries({ English: "en", 中文: "zh", 日本語: "ja" })) {
    await choose(page, language);
    await expect(page.locator(".game-card")).toHaveCount(3);
    for (const card of await page.locator(".game-card").all()) {
      const game = await card.getAttribute("data-game");
      const html = await (await request.get(`?game=${game}&lang=${lang}`)).text();
      expect(tagIn(html, "title")).toContain(await card.getByRole("heading").innerText());
      expect(tagIn(html, "image")).toContain(`/previews/${game}.jpg`);
    }
  }
});

test("an invitation has a preview that knows no table, and seats a guest in their own language", async ({
  page,
  device,
  request,
  server,
}) => {
  await host(page);
  await page.evaluate(() => localStorage.setItem("parlor.language.v1", '"zh"'));
  await page.reload();
  const link = await page.getByRole("textbox", { name: "链接" }).inputValue();
  const { id } = await heldSeat(page);
  expect(link).toBe(`${server.url}?game=yixing&lang=zh#/t/${id}`);

  const html = await (await request.get(link)).text();
  expect([tagIn(html, "title"), tagIn(html, "site_name")]).toEqual(["来一起玩宜兴麻将", "小茶馆"]);
  expect([html.includes(id), html.includes("Mei")]).toEqual([false, false]);
  expect((await request.get(tagIn(html, "image") ?? "")).headers()["content-type"]).toBe("image/jpeg");

  const ren = await sit(await device(link), "Ren");
  expect(ren.url()).toBe(`${server.url}#/t/${id}`);
  expect(await linkOn(ren)).toBe(link.replace("lang=zh", "lang=en"));
});

test("new and released invitations open the table, escaped or pasted", async ({ page, tables, server }) => {
  const { id } = await tables.create({ seats: ["human", "human", "human", "human"] });
  for (const link of [`${server.url}?game=yixing&lang=ja#/t/${id}`, `${server.url}#/t/${id}`]) {
    await page.goto(link.replace("#", "%23"));
    await expect(button(page, "Take a seat")).toBeVisible();
    await page.goto("#/");
    await page.getByRole("textbox", { name: "Table code" }).fill(`来一起玩宜兴麻将！${link}。`);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(`${server.url}#/t/${id}`);
    await expect(button(page, "Take a seat")).toBeVisible();
  }
});
