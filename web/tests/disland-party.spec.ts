import type { Page } from "@playwright/test";
import { WEAPONS } from "../src/games/disland/pieces/kinds";
import { expect, test } from "./support";
import { boardOf, castAway } from "./support/disland-table";
import { button, test as offline, openStart, playTo } from "./support/offline";
import { heldSeat, startGame } from "./support/screens";

const option = (page: Page, name: string) => page.locator(`[data-option="${name}"]`);
const preset = (page: Page, name: string) => page.getByRole("radio", { name });

test("the start screen leads with both presets, each with its length", async ({ page, tables }) => {
  await page.goto("#/new/disland");
  await page.locator('input[value="6"]').check();
  await expect(preset(page, "Original About 24 min 18 turns")).toBeChecked();
  await page.locator("summary").click();
  await option(page, "turns").getByRole("textbox").fill("9");
  await page.getByRole("switch", { name: "Extra deck" }).click();
  await expect(preset(page, "Original About 12 min 9 turns")).toBeChecked();
  await preset(page, "Party† About 7 min 6 turns").check();
  await expect(page.locator(".deck-card", { hasText: "Molotov" })).toContainText("stand on the centre");
  const table = await tables.snapshot(await startGame(page));
  expect(table.options).toMatchObject({ preset: "party", turns: 6, lives: 3, extra_deck: true });
  expect(boardOf(table).cells).toHaveLength(7);
});

test("a lobby goes to the party and back, through a change of size", async ({ page, tables }) => {
  await page.goto("#/");
  await page.locator('[data-game="disland"]').getByRole("button", { name: "Play with friends" }).click();
  await preset(page, "Party").check();
  const seat = await heldSeat(page);
  const options = () => expect.poll(async () => (await tables.snapshot(seat)).options);
  await options().toMatchObject({ preset: "party", turns: 6, lives: 3, stun_gun_points: 4 });
  await page.getByRole("radiogroup", { name: "Number of players" }).getByRole("radio", { name: "6" }).check();
  await expect(preset(page, "Party† About 7 min 6 turns")).toBeChecked();
  await preset(page, "Original").check();
  await options().toMatchObject({ preset: "original", turns: 18, lives: 5, stun_gun_points: 2 });
});

const GOALS = {
  en: "Attack someone who has attacked you.",
  "zh-CN": "攻击一名打过你的玩家。",
  ja: "自分を攻撃した相手を攻撃する。",
};

for (const [locale, goal] of Object.entries(GOALS)) {
  test.describe(locale, () => {
    test.use({ locale });
    test("a party table shows the party's goal and points", async ({ page, tables }) => {
      const copies = WEAPONS.map((weapon) => [`${weapon}_copies`, weapon === "chainsaw" ? 3 : 0]);
      const [host] = await castAway(tables, 3, { preset: "party", ...Object.fromEntries(copies) });
      const { options } = await tables.snapshot(host);
      await tables.open(page, host);
      await page.locator('[data-secret="weapon"]').click();
      await expect(page.getByRole("dialog")).toContainText(goal);
      await expect(page.getByRole("dialog").locator(".dp-points")).toHaveText(`${options.chainsaw_points}`);
    });
  });
}

offline("the offline file plays a party to its end", async ({ page, file }) => {
  await openStart(page, `${file}#/new/disland`);
  await preset(page, "Party").check();
  await button(page, "Start the game").click();
  await expect(page.locator(".di-bar")).toContainText("Turn 1/6");
  await playTo(page);
  await expect(page.locator(".di-ending [data-seat]")).toHaveCount(4);
});
