import type { Page } from "@playwright/test";
import type { Board } from "../src/games/yixing/wire.gen";
import { expect } from "./support";
import { audit } from "./support/audit";
import { expectReadable, TV } from "./support/big-screen";
import { stopClock } from "./support/clock";
import { isOver, mustDiscard, order, playTogether, tap, test } from "./support/friends";
import { testOf } from "./support/plain";
import { LAN } from "./support/programs";
import { scan } from "./support/qr";
import { scripted } from "./support/scripted";
import { fourSets, result, WIN } from "./support/yixing-scenes";

test.use({ viewport: TV });
test.beforeEach(({ page }) =>
  page.route("**/api/server", (route) => route.fulfill({ json: { invite_url: `http://${LAN}:8080` } })),
);

const foot = (page: Page) => page.locator(".stage-foot");
const ranks = (page: Page) => page.locator(".stage-standings li");

const outlastEnding = (page: Page) =>
  expect(async () => {
    await page.clock.fastForward(20_000);
    await expect(ranks(page)).toHaveCount(4, { timeout: 1000 });
  }).toPass({ timeout: 20_000 });

test("a TV finds the table by its code, and shows who joins", async ({ page, phone, tables }) => {
  const mei = await tables.create({ game: "outliar", seats: ["human", "human", "human", "normal"] });
  const hand = await phone();
  await tables.open(hand, mei);
  await tap(hand, "Show on a TV");
  await expect(hand.getByRole("dialog").getByRole("textbox")).toHaveValue(
    new RegExp(`#/stage/${mei.id}\\?lang=en$`),
  );
  await audit(hand, "the ways to a big screen");

  const { code } = await tables.snapshot(mei);
  await page.goto("tv");
  await page.getByRole("textbox").fill(code.toLowerCase());
  await audit(page, "a big screen's question");
  await page.keyboard.press("Enter");
  expect(await scan(page)).toBe(`http://${LAN}:8080/#/t/${mei.id}`);
  await expect(page.locator(".table-code")).toHaveText(`${code.slice(0, 3)} ${code.slice(3)}`);
  await expect(foot(page)).toHaveText("2 seats are free");
  await tables.join(mei.id, "<b>Ren</b>");
  await expect(page.locator(".stage-seated li")).toHaveText(["Mei", "<b>Ren</b>", "Free seat", "Oolong"]);
  await expectReadable(page);
  await audit(page, "a big screen's lobby");

  await expect(hand.getByRole("dialog")).toHaveCount(0);
  await expect(hand.getByRole("button", { name: "Showing on a TV" })).toBeVisible();
  expect(await tables.snapshot(mei)).toMatchObject({ stages: 1, spectators: 0 });
});

test("the stage holds no secret, even in a browser that holds a seat", async ({ page, tables }) => {
  const mei = await tables.create();
  await playTogether(
    tables,
    [mei],
    (table) => mustDiscard(table) && (table.view as Board).seats[0].river.length > 2,
  );
  await tables.open(page, mei);
  await expect(page.locator(".yx-table")).toBeVisible();
  const frames: string[] = [];
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => frames.push(String(payload)));
    socket.on("framereceived", ({ payload }) => frames.push(String(payload)));
  });
  await page.goto(`#/stage/${mei.id}?lang=ja。`);
  await expect(page.locator(".yx-stage-backs")).toHaveCount(4);
  await expect(page.locator(".yx-stage-backs [data-tile]")).toHaveCount(0);
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  expect(frames.join()).toContain('"seat":null');
  expect(frames.join()).not.toMatch(new RegExp(`${mei.token}|"hand":\\["`));
  await expect(foot(page)).toContainText("Mei");
  await expectReadable(page);
});

test("with no input, it follows an evening through games, standings and a restart", async ({
  page,
  tables,
  server,
  seatFriends,
  expectedErrors,
}) => {
  const friends = await seatFriends({ options: { hands: 1 }, autostart: false });
  const [mei] = friends;
  await page.clock.install();
  await page.goto(`#/stage/${mei.id}`);
  await expect(foot(page)).toHaveText("Mei starts the game");

  await order(tables, mei, "start");
  await expect(page.locator(".yx-stage")).toBeVisible();
  await playTogether(tables, friends, isOver);
  await expect(page.locator(".yx-reckoning")).toBeVisible();
  await outlastEnding(page);

  await order(tables, mei, "settings", { game: "outliar", options: { games: 1 } });
  await expect(page.getByRole("heading", { name: "Next: Outliar" })).toBeVisible();
  await expectReadable(page);
  await audit(page, "the standings");

  expectedErrors.push(/WebSocket|ERR_CONNECTION/);
  await server.stop();
  await expect(foot(page)).toContainText("Reconnecting");
  await server.start();
  for (const _ of ["a match", "its rematch"]) {
    await order(tables, mei, "start");
    await expect(foot(page)).toContainText(/Waiting for.*Mei.*Ren/);
    await expect(ranks(page)).toHaveCount(0);
    await playTogether(tables, friends, isOver);
  }
  await expect(foot(page)).toContainText("Mei chooses what comes next");
  await outlastEnding(page);
  await expect(page.locator(".stage-standings > p")).toContainText("Yixing Mahjong × 1 · Outliar × 2");
  const { standings = [] } = await tables.snapshot(mei);
  await expect(ranks(page).locator("> b")).toHaveText(standings.map(({ points }) => String(points)));
});

test("the fullest mahjong table and its result fit the screen", async ({ page }) => {
  const { show } = await scripted(page, fourSets(), ".yx-stage", "stage");
  const strays = () =>
    page.locator(".fit .yx-piece").evaluateAll(
      (tiles) =>
        tiles.filter((tile) => {
          const [box, room] = [tile, tile.closest(".fit") ?? tile].map((each) =>
            each.getBoundingClientRect(),
          );
          return box.right > room.right + 3 || box.bottom > room.bottom + 3;
        }).length,
    );
  await expect(page.locator('[data-side="left"] .yx-stage-river .yx-piece')).not.toHaveCount(0);
  expect(await strays()).toBe(0);
  await expectReadable(page);
  await audit(page, "mahjong on the stage");
  await show(result());
  await expect(page.locator(".yx-reckoning .yx-bill")).toContainText("17");
  expect(await strays()).toBe(0);
  await expectReadable(page);
  await audit(page, "a mahjong result on the stage");
});

test("the stage shows the wall, and stages a win before its bill", async ({ page }) => {
  await page.clock.install();
  const { show } = await scripted(page, fourSets(), ".yx-stage", "stage");
  await expect(page.locator(".yx-stacks i:not([data-tiles='0'])")).toHaveCount(5);
  await stopClock(page);
  await show(result(), WIN);
  await expect(page.locator(".yx-count > p")).toHaveText("17 flowers+170");
  await expect(page.locator(".yx-reckoning")).toHaveCount(0);
  await expectReadable(page);
  await page.clock.resume();
  await expect(page.locator(".yx-reckoning")).toBeVisible();
});

test("a table that is gone says so, and offers another", async ({ page, expectedErrors }) => {
  expectedErrors.push(/WebSocket/);
  await page.goto(`#/stage/${"a".repeat(26)}`);
  await page.getByRole("link", { name: "Show another table" }).click();
  await expect(page.getByRole("button", { name: "Show", exact: true })).toBeVisible();
});

testOf("LIARSDICE_BIN")("a game with no screen of its own has a stage too", async ({ page, tables }) => {
  await page.setViewportSize(TV);
  const mei = await tables.create({ game: "liarsdice", seats: ["human", ...Array(5).fill("random")] });
  await page.goto(`#/stage/${mei.id}`);
  await expect(page.locator(".plain-stage .plain-seat")).toHaveCount(6);
  await expect(foot(page)).toContainText("Mei");
  await expectReadable(page);
  await playTogether(tables, [mei], isOver);
  await expect(page.locator(".plain-stage > h1")).toContainText("wins");
});
