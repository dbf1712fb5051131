import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { dealerRows } from "./support/dealer-rows";
import { choose, confirmed, look, openAid, tap } from "./support/outliar-aids";

const code = (page: Page) => page.locator(".aid-room b");
const phraseBox = (page: Page) => page.getByRole("textbox", { name: "Phrase" });
const gameBox = (page: Page) => page.getByRole("textbox", { name: "Game number" });

async function sit(page: Page, phrase: string, players: number, seat: number) {
  await phraseBox(page).fill(phrase);
  await choose(page, "Players", players);
  await choose(page, "Your seat", seat);
  await tap(page, "Take my seat");
}

async function jump(page: Page, game: number) {
  await gameBox(page).fill(String(game));
  await gameBox(page).blur();
}

test.beforeEach(({ page }) => openAid(page, "dealer"));

test("the screen shows the vectors' outliar its decoy", async ({ page }) => {
  for (const { phrase, players, room, games } of dealerRows.filter((_, i) => i % 31 === 0)) {
    const [outliar = 0, decoy] = games[0] ?? [];
    await sit(page, phrase, players, outliar);
    await expect(code(page)).toHaveText(room);
    expect(await look(page)).toBe(decoy);
    await confirmed(page, "Change seat or phrase");
  }
});

for (const phrase of ["宜兴のお茶🍵".repeat(60), "👨‍👩‍👧 e\u0301", "\u3000 a+b&c=%20?#/ "]) {
  test(`page, link and command agree on ${JSON.stringify(phrase).slice(0, 20)}`, async ({ page }) => {
    const flags = ["outliar", "deal", "--json", "--phrase", phrase, "--players=7", "--seat=2", "--games=500"];
    const { room, suspects } = JSON.parse(
      String(execFileSync(process.env.PARLOR_BIN ?? "", flags, { stdio: "pipe" })),
    );
    await sit(page, phrase, 7, 2);
    await expect(code(page)).toHaveText(room);
    await tap(page, "Next game");
    expect(await look(page)).toBe(suspects[1]);
    await jump(page, 500);
    await page.reload();
    await page.locator(".stepper button").first().click();
    await expect(gameBox(page)).toHaveValue("499");
    expect(await look(page)).toBe(suspects[498]);

    await tap(page, "Invite");
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    expect(link).not.toContain("seat");
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.goto(`${link}?from=groupmessage`);
    await expect(phraseBox(page)).toHaveValue(phrase);
    await choose(page, "Your seat", 5);
    await tap(page, "Take my seat");
    await expect(code(page)).toHaveText(room);
  });
}

test("bad input is refused with the reason", async ({ page }) => {
  const alert = page.getByRole("main").getByRole("alert");
  await sit(page, "", 7, 7);
  await expect(alert).toContainText("cannot be empty");
  await phraseBox(page).fill("tea ");
  await expect(page.getByText("begins or ends with a space")).toBeVisible();
  await expect(phraseBox(page)).toHaveAttribute("autocorrect", "off");
  await phraseBox(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await choose(page, "Players", 4);
  await tap(page, "Take my seat");
  await expect(alert).toContainText("no seat 7 with 4 players");
  for (const [query, reason] of [
    ["phrase=&players=4", "no phrase"],
    ["phrase=hello&players=8", "4 to 7"],
    ["phrase=hell%E5&room=43205d0d&players=4", "damaged"],
  ] as const) {
    await openAid(page, `dealer?${query}`);
    await expect(alert).toContainText(reason);
  }
});

test("a change of seat keeps the game, and stays on show", async ({ page }) => {
  await sit(page, "hello", 4, 1);
  await jump(page, 3);
  await confirmed(page, "Change seat or phrase");
  await sit(page, "hello", 4, 3);
  await page.reload();
  await expect(page.getByText("moved from seat 1 to seat 3")).toBeVisible();
  await expect(gameBox(page)).toHaveValue("3");
});

test("with the network gone: dealing, the QR code, the rules, a language and another aid", async ({
  page,
  context,
  expectedErrors,
}) => {
  // The browser asks for the tab's icon again on each change of address. Nothing else may be missed.
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await page.route("**/api/server", (route) => route.fulfill({ json: { invite_url: "http://parlor.test" } }));
  await page.reload({ waitUntil: "networkidle" });
  const missed: string[] = [];
  page.on("requestfailed", (request) => missed.push(request.url()));
  await context.setOffline(true);
  await sit(page, "hello", 4, 1);
  expect(await look(page)).toBe(2);
  await tap(page, "Invite");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^http:\/\/parlor.test\/#/);
  await tap(page, "Close");
  await tap(page, "Rules");
  await expect(page.getByRole("heading", { name: "It may be you" })).toBeVisible();
  await tap(page, "Close");
  await tap(page, "Settings");
  await page.getByRole("radio", { name: "中文" }).check();
  await page.keyboard.press("Escape");
  await page.locator('a[href="#/"]').click();
  await page.getByRole("link", { name: "法官" }).click();
  await expect(page.getByRole("button", { name: "抽取异类" })).toBeVisible();
  expect(missed.filter((url) => !url.endsWith("icon.svg"))).toEqual([]);
});

test("a seat is accessible", async ({ page }) => {
  await sit(page, "tea", 5, 2);
  await expect(code(page)).toBeVisible();
  await audit(page, "the dealer");
});
