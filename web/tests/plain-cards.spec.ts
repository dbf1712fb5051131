// Plays the games of testdata/court.
import { expect } from "./support";
import { audit } from "./support/audit";
import { tap } from "./support/friends";
import { seatOn, testOf } from "./support/plain";
import { startGame } from "./support/screens";

const test = testOf("COURT_BIN");

test("twelve seats play two deals of cards, which a replay then follows", async ({ page, tables }) => {
  await page.goto("#/new/court");
  await expect(page.getByRole("radiogroup", { name: "Opponents" })).toHaveText("Hard · SlyOld foxRandom");
  await expect(page.getByRole("textbox", { name: "Constructor" })).toHaveValue("1");
  await page.getByRole("textbox", { name: "Number of players" }).fill("12");
  await page.getByRole("radio", { name: "No pauses" }).check();
  const seat = await startGame(page);
  expect((await tables.snapshot(seat)).seats[11].bot).toBe("hard:sly");
  await expect(page.locator(".plain-seat")).toHaveCount(12);
  await expect(page.locator(".plain-status")).toHaveText("Play a <b>card</b>");
  await expect(page.locator(".plain-pile")).toHaveText("×30");
  await expect(page.locator('[data-action="play Q♥"]')).toHaveCount(1);
  await audit(page, "twelve seats");
  await tap(page, "Talk with Oolong");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");

  await seatOn(page, 0).getByRole("button", { name: "Play Q♥" }).click();
  await expect(page.getByRole("heading", { name: "Deal 1 is over" })).toBeFocused();
  await tap(page, "Next deal");
  await expect(seatOn(page, 0).locator(".plain-score")).toHaveText("Score 1");
  await page.getByRole("radio", { name: "Call … a …" }).check();
  await page.getByRole("radio", { name: "Darjeeling" }).check();
  await page.getByRole("radio", { name: "Captain" }).check();
  await tap(page, "Call Darjeeling a Captain");
  await expect(page.locator(".plain-log li").last()).toContainText("accuse 11 Captain");

  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.locator(".replay")).toHaveAttribute("data-deal", "2");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".plain-log li")).toHaveCount(2);
  await expect(page.locator(".replay-caption")).toContainText("Oolong");
});

test("a lobby changes to a game with no Screen, which can be played and watched", async ({ page, phone }) => {
  await page.goto("");
  await expect(page.locator(".game-card h2")).toHaveText(["Court", "Outliar", "Bare court"]);
  await page.locator('[data-game="outliar"]').getByRole("button", { name: "Play with friends" }).click();
  await page.getByRole("radio", { name: "Bare court" }).check();
  await expect(page.getByRole("switch", { name: "Long reign" })).toBeVisible();
  await page.getByRole("textbox", { name: "Number of players" }).fill("2");
  await expect(page.getByText("1 of 2 seated")).toBeVisible();
  await page.getByRole("button", { name: /Seat 2/ }).click();
  await tap(page, "Old fox");
  await tap(page, "Start the game");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bare court");
  await expect(page.locator(".plain-view")).toContainText("Q♥");

  const watcher = await phone();
  await watcher.goto(page.url());
  await expect(watcher.locator(".plain-question")).toContainText("Waiting for");
  await expect(watcher.locator(".plain-view")).not.toContainText("Q♥");
  await tap(page, "constructor");
  await expect(watcher.locator(".plain-view")).toContainText(/Moves so far\s*constructor/);
});
