import type { Page } from "@playwright/test";
import { expect } from "./support";
import { answer, boardOf, castAway, handCard, plate, reply, SPEND, tapAll } from "./support/disland-table";
import { test } from "./support/friends";

/** Takes one step toward an answer, spending whatever can be spent. */
async function tapOn(page: Page) {
  for (const selector of [
    SPEND,
    ".di-dock .button-primary:enabled",
    '.di-target[aria-pressed="false"]',
    '.di-plate[aria-pressed="false"]',
    '.di-card:not([aria-pressed="true"])',
    ".di-dock .button:enabled",
  ]) {
    const found = page.locator(selector).first();
    if (await found.count()) return found.click();
  }
}

test("one person taps through two games with bots", async ({ page, tables }) => {
  const seat = await tables.create({
    game: "disland",
    seats: ["human", "random", "random", "random"],
    options: { turns: 3, games: 2, lives: 9, extra_deck: true },
  });
  await tables.open(page, seat);
  for (const game of [1, 2]) {
    await expect(page.locator(".di-bar")).toContainText(`Game ${game}/2`);
    for (;;) {
      await page.locator(".di-controls, .di-ending").waitFor();
      if (await page.locator(".di-ending").count()) break;
      await tapOn(page);
    }
    const { outcome } = boardOf(await tables.snapshot(seat));
    expect(outcome?.players).toHaveLength(4);
    for (const [at, { weapon, dealt, quota, lives_left }] of outcome?.players.entries() ?? []) {
      const row = page.locator(`.di-ending [data-seat="${at}"]`);
      await expect(row.locator(".dp-card")).toHaveAttribute("data-card", weapon);
      await expect(row).toContainText(`Damage dealt: ${dealt} (${quota} needed)`);
      await expect(row.locator("h3 b")).toHaveText(`${lives_left}`);
    }
    await expect(page.locator(".di-standings p")).toHaveCount(4);
    await page.getByRole("button", { name: "What happened" }).click();
    await expect(page.getByRole("dialog").locator("h3")).toHaveText(["Turn 3", "Turn 2", "Turn 1"]);
    for (const line of await page.locator(".di-lines li").allInnerTexts())
      expect(line).toMatch(/^[^{]+[.?!]$/);
    await page.keyboard.press("Escape");
    if (game === 1) await page.getByRole("button", { name: "Next game" }).click();
  }
});

test("two ally, talk unseen, hand over cards and attack as a squad", async ({ page, phone, tables }) => {
  const seats = await castAway(tables, 3);
  const pages = [page, await phone(), await phone()];
  const [mei, ren, aki] = pages;
  for (const [at, seat] of seats.entries()) await tables.open(pages[at], seat);

  await tapAll(mei, reply("play negotiate"));
  for (const each of [ren, aki]) await tapAll(each, reply("play move"));
  await Promise.all(pages.map((each) => each.getByRole("button", { name: "Always keep" }).click()));
  await expect(mei.locator(reply("offer nobody"))).toBeVisible();
  await tapAll(mei, plate(1), reply("offer 1"));
  await tapAll(ren, reply("accept"));
  await expect(aki.getByRole("img", { name: "Mei leads Ren" })).toBeVisible();
  for (const seat of seats.slice(1)) await answer(tables, seat, "move 0");
  for (const each of [mei, ren]) await tapAll(each, reply("keep"));
  await answer(tables, seats[0], "mark 7");

  await mei.getByRole("button", { name: "Talk to allies" }).click();
  await mei.getByRole("textbox").fill("Both on Aki");
  await mei.getByRole("button", { name: "Send" }).click();
  await ren.getByRole("button", { name: "Talk to allies" }).click();
  await expect(ren.getByRole("log", { name: "Chat" })).toContainText("Both on Aki");
  for (const each of [mei, ren]) await each.keyboard.press("Escape");
  await expect(aki.getByRole("button", { name: "Talk to allies" })).toHaveCount(0);
  expect(JSON.stringify(await tables.snapshot(seats[2]))).not.toContain("Both on Aki");

  await tapAll(mei, handCard(1), handCard(3), reply("hand 1 attack move"));
  await tapAll(aki, reply("play move"));
  await tapAll(ren, reply("play attack"), reply("pick attack"));
  await expect(mei.locator(".di-dock")).toContainText("You attack together with Ren");
  await expect(ren.locator(".di-dock")).toContainText("Mei decides your action");
  await tapAll(mei, '[data-prey="2"]', reply("attack 2"));

  let total = 0;
  for (const seat of seats.slice(0, 2))
    total += boardOf(await tables.snapshot(seat)).players[seat.seat].progress?.quota ?? 0;
  await expect(aki.locator(".di-story")).toContainText(
    `Mei and Ren attack Aki together for ${total}. Aki will take all ${total}.`,
  );
  await expect(aki.locator(`${plate(2)} [data-chip="doomed"]`)).toHaveCount(Math.min(5, total));

  await answer(tables, seats[2], "move 0");
  await tapAll(mei, reply("keep"));
  await tapAll(ren, SPEND, reply("leave 0"));
  await expect(aki.getByRole("img", { name: "Mei leads Ren" })).toHaveCount(0);
});
