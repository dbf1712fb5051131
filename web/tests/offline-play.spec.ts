import { readFileSync, statSync } from "node:fs";
import { expect } from "./support";
import { button, ending, playTo, SHORT, startAlone, test } from "./support/offline";
import { menuButton, startGame } from "./support/screens";

test("the file is at most 3.5 MB, and offers nothing that needs a server", async ({ page, file }) => {
  expect(statSync(new URL(file)).size).toBeLessThanOrEqual(3_500_000);
  await page.goto(file);
  await expect(page.getByRole("link", { name: "Share this device" })).toHaveCount(3);
  await expect(page.getByText(/table code|with friends/)).toHaveCount(0);
  await page.getByRole("link", { name: "Play against bots" }).first().click();
  await startGame(page);
  await menuButton(page).click();
  await expect(button(page, "Fair deal")).toBeVisible();
  await expect(button(page, /invite|move|leave/i)).toHaveCount(0);
});

for (const game of Object.keys(SHORT)) {
  test(`${game} is played to its end, and a server accepts its record`, async ({ page, file, tables }) => {
    await startAlone(page, file, game, { coach: true });
    await playTo(page);
    await expect(ending(page)).toBeVisible();
    await page.getByRole("link", { name: "Replay", exact: true }).click();
    await button(page, "Replay menu").click();
    const saving = page.waitForEvent("download");
    await button(page, /^Download/).click();
    await expect(button(page, /^Copy/)).toHaveCount(0);
    const record = JSON.parse(readFileSync(await (await saving).path(), "utf8"));
    expect(await tables.call("records/verify", record)).toMatchObject({ game, ending: "finished" });
  });
}

test("a server's record opens in the file", async ({ page, file, tables }) => {
  const setup = { game: "yixing", seats: Array(4).fill("easy"), pace: "instant", options: SHORT.yixing };
  const { id } = await tables.call<{ id: string }>("tables", setup);
  await expect.poll(async () => (await tables.snapshot({ id })).status).toBe("over");
  const buffer = Buffer.from(JSON.stringify(await tables.call(`tables/${id}/record`)));
  await page.goto(file);
  await page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  await expect(page.locator(".replay .yx-hand")).toBeVisible();
});

test("every aid opens, and the guided game begins", async ({ page, file }) => {
  await page.goto(file);
  const tools = page.locator(".game-card-tools a");
  await expect(tools).toHaveCount(8);
  for (const tool of await tools.all()) {
    await tool.click();
    await expect(tools).toHaveCount(0);
    await expect(page.locator("main").locator("button:visible, .yg-way").first()).toBeVisible();
    await expect(page.locator(".status-note")).toHaveCount(0);
    await page.evaluate(() => location.assign("#/"));
  }
  await expect(page.getByRole("region", { name: "My tables" })).toContainText("D-Island");
});
