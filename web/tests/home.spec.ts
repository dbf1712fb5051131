import { gzipSync } from "node:zlib";
import { expect, test } from "./support";
import { handOn, menuButton, reachDiscard } from "./support/screens";
import { choose } from "./support/settings";

test("the first load is at most 150 kB gzipped, without any game's screen", async ({ page }) => {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto("", { waitUntil: "networkidle" });
  await expect(page.getByRole("link", { name: "Play against bots" }).first()).toBeVisible();
  const files = await Promise.all(bodies);
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`first load: ${bytes} bytes gzipped in ${files.length} files`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(150_000);
  expect(files.some((file) => file.includes("yx-hand"))).toBe(false);
});

test("a newcomer plays in two taps, and can leave and continue", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("");
  await expect(page.getByRole("link", { name: "Continue" })).toBeHidden();
  await page.getByRole("link", { name: "Play against bots" }).first().click();
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect.poll(async () => (await handOn(page)).length).toBeGreaterThanOrEqual(13);
  const table = page.url();

  await page.goBack();
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(menuButton(page)).toBeVisible();
  expect(page.url()).toBe(table);
});

test("on a small phone, upright or on its side, the way to play shows with no scrolling", async ({
  page,
}) => {
  await page.goto("");
  for (const [width, height] of [
    [320, 568],
    [640, 360],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    for (const language of ["zh", "ja", "en"]) {
      await choose(page, "language", language);
      await expect(page.locator(".game-card .button-primary").first()).toBeInViewport({ ratio: 1 });
    }
  }
});

test("My tables lists what this browser holds, drops what is gone, and forgets on request", async ({
  page,
  tables,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 40[14]/);
  const lobby = await tables.create({ seats: ["human", "human", "human", "easy"] }, "Mei");
  await tables.join(lobby.id, "Ren");
  const playing = await tables.create();
  await reachDiscard(tables, playing);
  const seats = [lobby, { ...lobby, id: "gone" }, { ...(await tables.create()), token: "old" }, playing];
  await page.goto("");
  await page.evaluate(
    (held) => localStorage.setItem("parlor.seats.v1", JSON.stringify(held)),
    seats.map(({ id, token }) => ({ id, token, game: "yixing", over: false })),
  );
  await page.reload();
  const rows = page.getByRole("region", { name: "My tables" }).getByRole("listitem");
  await expect(rows).toHaveText([/Yixing.*Your turn/, /In the lobby.*Mei · Ren · Oolong/]);

  await tables.call(`tables/${playing.id}/end`, {}, playing.token);
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(rows).toHaveText([/In the lobby/, /Finished/]);

  await rows.first().getByRole("button", { name: "Forget" }).click();
  await page.getByRole("button", { name: "Forget it" }).click();
  await expect(rows).toHaveText([/Finished/]);
  await expect.poll(async () => (await tables.snapshot({ id: lobby.id })).seats[0]?.name).toBe("");
});

test("a wrong code is explained, and stays to be corrected", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 40[04]/);
  await page.goto("");
  const box = page.getByRole("textbox", { name: "Table code" });
  for (const [typed, told] of [
    ["", "six letters"],
    ["a/b", "six letters"],
    ["ＺＺＺ－ｚｚｚ", "No table has this code"],
  ] as const) {
    await box.fill(typed);
    await box.press("Enter");
    await expect(page.getByText(told)).toBeVisible();
    await expect(box).toHaveValue(typed);
  }
});

test("the theme follows the system until one is chosen", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Light" }).check();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Settings" })).toBeFocused();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("an unknown address says so, and leads home", async ({ page }) => {
  await page.goto("#/new/chess");
  await expect(page.getByText("There is no such page.")).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: "Play against bots" }).first()).toBeVisible();
});

for (const path of ["", "#/new/yixing"]) {
  test(`"${path}" fits 320 px with text at 200%, and its targets are 44 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(path);
    if (path) await page.getByText("House rules").click();
    const small = await page
      .locator("a, button, input:not([hidden]), summary")
      .evaluateAll((targets) =>
        targets
          .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
          .map((each) => each.outerHTML),
      );
    expect(small).toEqual([]);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}
