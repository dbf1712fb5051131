import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { skipBrief } from "./support/briefed";
import { playToPrompt } from "./support/friends";
import { choice, playRound, seatPeople, sitDown } from "./support/outliar";
import { discardOn, menuButton, playUntil, reachDiscard } from "./support/screens";

const strip = (page: Page) => page.locator(".brief-strip");
const tip = (page: Page) => page.locator("[data-tip]");

const WAITING = { seats: Array(4).fill("human"), autostart: false };

test("a lobby gives three short lines for each game", async ({ page, tables }) => {
  for (const game of ["outliar", "disland", "yixing"]) {
    const host = await tables.create({ game, ...WAITING });
    await tables.open(page, await tables.join(host.id, "Ren"));
    const lines = page.locator(".brief-card li");
    await expect(lines).toHaveCount(3);
    for (const line of await lines.allInnerTexts()) expect(line.length, line).toBeLessThanOrEqual(90);
  }
  await audit(page, "lobby");
});

test("lines that were read in the lobby do not come again at the table", async ({ page, tables }) => {
  const host = await tables.create({ game: "outliar", seats: ["human", "human", "easy", "easy"] });
  await page.clock.install();
  await tables.open(page, host);
  await page.locator(".brief-card").scrollIntoViewIfNeeded();
  await expect(async () => {
    await page.clock.fastForward(12_000);
    expect(await page.evaluate(() => localStorage.getItem("parlor.briefed.v1"))).toBe('["outliar"]');
  }).toPass({ timeout: 20_000 });
  await expect(page.locator(".brief-card")).toBeVisible();
  await tables.join(host.id, "Ren");
  await expect(tip(page)).toBeVisible();
  await expect(strip(page)).toHaveCount(0);
});

test("a late arrival gets the lines, and can put them away for good", async ({ page, tables }) => {
  const { id } = await tables.create({ game: "disland", seats: ["human", "easy", "easy"] });
  await page.goto(`#/t/${id}`);
  await expect(strip(page).getByRole("listitem")).toHaveCount(3);
  await audit(page, "table");
  await page.getByRole("button", { name: "Hide these rules" }).click();
  await expect(strip(page)).toHaveCount(0);
  await page.reload();
  await expect(menuButton(page)).toBeVisible();
  await page.waitForLoadState("networkidle");
  await expect(strip(page)).toHaveCount(0);
});

test("whoever has seen a deal to its end is no newcomer to that game", async ({ page, tables }) => {
  const seat = await tables.create({ options: { hands: 1 } });
  await playUntil(tables, seat, ({ deal }) => Boolean(deal?.seed));
  await tables.open(page, seat);
  await expect(menuButton(page)).toBeAttached();
  for (const [game, count] of [
    ["yixing", 0],
    ["outliar", 1],
  ] as const) {
    await tables.open(page, await tables.create({ game, ...WAITING }));
    await expect(page.locator(".lobby-invite")).toBeVisible();
    await page.waitForLoadState("networkidle");
    await expect(page.locator(".brief-card")).toHaveCount(count);
  }
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("word of an absent player lies under the lines, and not over them", async ({ page, tables }) => {
    const { id } = await tables.create({ game: "disland", seats: ["human", "easy", "easy"] });
    await page.goto(`#/t/${id}`);
    const note = await page.locator(".table-strip", { hasText: "is away" }).boundingBox();
    const lines = await strip(page).boundingBox();
    expect(note.y).toBeGreaterThanOrEqual(lines.y + lines.height);
  });

  test("the lines come one at a time, and go without a tap", async ({ page, tables }) => {
    const seat = await tables.create();
    await reachDiscard(tables, seat);
    await tables.open(page, seat);
    await expect(strip(page)).toContainText("Draw a tile");
    await page.getByRole("button", { name: "Next rule" }).click();
    await expect(strip(page).getByRole("listitem")).toHaveText([/a button appears/]);
    await discardOn(page);
    await expect(strip(page)).toContainText("Points are called flowers");
    const { prompt } = await playToPrompt(tables, [seat], (now) => now.prompt !== null);
    await tables.act(seat, prompt.id, prompt.legal.includes("pass") ? "pass" : prompt.legal.at(-1));
    await expect(strip(page)).toHaveCount(0);
  });

  test("D-Island's first choice is in reach under the lines, upright and sideways", async ({
    page,
    tables,
  }) => {
    await tables.open(
      page,
      await tables.create({ game: "disland", seats: ["human", ...Array(7).fill("greedy")] }),
    );
    await expect(strip(page)).toBeVisible();
    for (const size of [page.viewportSize(), { width: 844, height: 390 }]) {
      await page.setViewportSize(size);
      for (const name of [/^Negotiate/, /^Attack/, /^Move/])
        await expect(page.locator(".di-dock").getByRole("button", { name })).toBeInViewport({ ratio: 0.95 });
    }
  });

  test("every choice is in reach, and a tip waits for the lines to go", async ({ page, tables }) => {
    const [seat] = await seatPeople(tables, 7);
    await tables.open(page, seat);
    const expectInReach = async () => {
      await expect(page.locator(".ol-dock [data-action]:enabled")).toHaveCount(5);
      for (const each of await page.locator(".ol-dock [data-action]").all())
        await expect(each).toBeInViewport({ ratio: 0.95 });
    };
    await expect(strip(page)).toContainText("It may be you");
    await expect(tip(page)).toBeHidden();
    await expectInReach();
    for (let line = 0; line < 3; line++) await strip(page).getByRole("button").click();
    await expect(tip(page)).toBeVisible();
    await expectInReach();
  });
});

test("each of Outliar's tips comes once, and none has to be dismissed", async ({ page, tables }) => {
  const seats = await seatPeople(tables, 4, { options: { games: 2 } });
  await skipBrief(page, "outliar");
  await tables.open(page, seats[0]);
  const play = async (verbs: string[], tips: string[]) => {
    await playRound(tables, seats, verbs, async (seat, action, prompt) => {
      if (seat !== seats[0]) return tables.act(seat, prompt, action);
      await expect(choice(page, action)).toBeEnabled();
      const wanted = tips.shift();
      if (wanted) await expect(tip(page)).toHaveAttribute("data-tip", wanted);
      else await expect(tip(page)).toHaveCount(0);
      await choice(page, action).click();
    });
    expect(tips).toEqual([]);
  };
  await play(["peek"], ["choose", "peek"]);
  await play(["trade", "swap", "swap", "swap"], ["detonate", "trade"]);
  await page.reload();
  await play(["peek"], []);
  await play(["vote"], ["", "vote"]);
  if ((await tables.snapshot(seats[0])).deal?.seed === "") await playRound(tables, seats, ["detonate"]);
  await expect(tip(page)).toHaveAttribute("data-tip", "result");
  for (const seat of seats) await tables.act(seat, (await tables.snapshot(seat)).prompt.id, "continue");
  await expect(choice(page, "peek")).toBeEnabled();
  await playRound(tables, seats, ["detonate"]);
  await expect(page.locator(".ol-ending")).toBeVisible();
  await expect(tip(page)).toHaveCount(0);
});

test("one tap turns the tips off for good", async ({ page, tables }) => {
  const seats = await seatPeople(tables, 4);
  await page.setViewportSize({ width: 1280, height: 800 });
  await tables.open(page, seats[0]);
  await expect(strip(page)).toBeVisible();
  await page.getByRole("button", { name: "Turn tips off" }).click();
  await expect(page.locator("[data-tip], .brief-strip")).toHaveCount(0);
  await page.reload();
  await playRound(tables, seats, ["detonate"]);
  await expect(page.locator(".ol-ending")).toBeVisible();
  await expect(tip(page)).toHaveCount(0);
});

test("whoever knew the twist already gets neither lines nor tips", async ({ page, tables }) => {
  await sitDown(tables, page, (await seatPeople(tables, 4))[0]);
  await page.waitForLoadState("networkidle");
  await expect(page.locator("[data-tip], .brief-strip")).toHaveCount(0);
});

test("the lines come with the table, however slowly they load", async ({ page, tables }) => {
  await page.route("**/brief-*.js", (route) => setTimeout(() => route.continue(), 1000));
  await tables.open(page, await tables.create());
  await page.locator(".table-room").waitFor();
  expect(await strip(page).count()).toBe(1);
});
