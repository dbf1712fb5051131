import type { Page } from "@playwright/test";
import type { Board } from "../src/games/yixing/wire.gen";
import { expect } from "./support";
import { audit } from "./support/audit";
import { ASKINGS, boardOf, stageIsland } from "./support/disland-table";
import { arrive, order, tap, test } from "./support/friends";
import { playUntil } from "./support/screens";
import { scripted } from "./support/scripted";
import { claims, early, fourSets, result } from "./support/yixing-scenes";

const strip = (page: Page) => page.locator(".table-missed");

const MOVES = {
  yixing: ".yx-slot[data-forbidden=false]",
  outliar: "[data-action=peek]",
  disland: '[data-action="play attack"]',
};

for (const [game, control] of Object.entries(MOVES)) {
  test(`${game}: a move that never arrives is not shown as played, and what was played is told`, async ({
    page,
    tables,
  }) => {
    const seat = await tables.create({ game, coach: false });
    const real = await playUntil(tables, seat, ({ prompt }) =>
      prompt?.legal.some((each) => /^(discard|peek|play)/.test(each)),
    );
    const asked = { ...real, deal: null, prompt: { ...real.prompt, id: 100 } };
    const table = await scripted(page, asked, control);
    table.refuse();
    await page.locator(control).first().click();
    if (game === "yixing" && asked.prompt.legal.includes("win")) await page.locator(control).first().click();
    await expect.poll(() => table.sent).toHaveLength(1);
    const [action] = table.sent;
    await expect(page.locator("main")).toContainText("Sending…");
    await expect(page.locator("main")).not.toContainText("Your discard");

    const other = asked.prompt.legal.findLast((each) => each !== action);
    const missed = [{ prompt: 100, action: other, by: "timeout" }];
    await table.show({ ...asked, missed });
    await expect(strip(page)).toContainText(/^Your move did not arrive\. Time ran out\. .+ for you\./);
    await page.reload();
    await expect(strip(page)).toContainText("Your move did not arrive.");

    const later = [101, 102, 103].map((prompt) => ({ prompt, action, by: "stand_in" }));
    await table.show({ ...asked, missed: [...missed, ...later] });
    await expect(strip(page)).toContainText("4 moves were played for you.");
    if (game === "yixing") await audit(page, "what was played");
    await tap(page, "See all");
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
      /for you.*Timer/,
      ...later.map(() => /for you.*Bot/),
    ]);
    await page.keyboard.press("Escape");
    await tap(page, "Dismiss");
    await page.reload();
    await expect(page.locator(control).first()).toBeVisible();
    await expect(strip(page)).toHaveCount(0);
  });
}

test("a move that finds its prompt closed says so", async ({ page }) => {
  const table = await scripted(page, claims(["pung 5m", "pass"]));
  table.refuse("stale_prompt");
  await page.locator(".yx-claim-pung").click();
  await table.show(early({}, []));
  await expect(page.locator(".toast")).toContainText("Your move came too late");
});

test("the centre's words stand beside the tile that they mean", async ({ page }) => {
  const expectCentre = async (tile: string, words: string) => {
    await expect(page.locator(".yx-centre .yx-words")).toHaveText(words);
    await expect(page.locator(".yx-centre [data-tile]")).toHaveAttribute("data-tile", tile);
  };
  const table = await scripted(page, early());
  await expectCentre("9p", "You drewDiscard a tile");
  await table.show(fourSets());
  await expectCentre("5m", "You drewYou can win!");
  await table.show(early({}, ["win", "discard 3m"]));
  await page.locator(".yx-slot").first().click();
  await expectCentre("3m", "Tap again to discard");
  await table.show(claims());
  await expectCentre("5m", "From さくらYou can win!");
});

test("a bill's large figures are what is paid, and by whom", async ({ page }) => {
  const paid = page.locator(".yx-points");
  const table = await scripted(page, result());
  await expect(paid).toHaveText(["Great-aunt Wilhelmina pays102", "外婆 and さくら each pay34"]);
  const onDiscard = result();
  const outcome = (onDiscard.view as Board).result;
  Object.assign(outcome.win, {
    by: "discard",
    from: 1,
    flowers: 13,
    points: 13,
    multipliers: [{ name: "streak", times: 2 }],
  });
  outcome.payments = [26, -26, 0, 0];
  await table.show(onDiscard);
  await expect(paid).toHaveText(["Great-aunt Wilhelmina pays26"]);
});

test("a spectator asks for a seat, and the host is told who", async ({ page, phone, tables }) => {
  const mei = await tables.create();
  await order(tables, mei, "end");
  await tables.open(page, mei);
  const watcher = await phone();
  await watcher.goto(page.url());
  await tap(watcher, "Ask for a seat");
  await watcher.getByRole("textbox", { name: "Your name" }).fill("Aki");
  await tap(watcher, "Ask for a seat");
  await expect(watcher.getByText("You have asked for a seat.")).toBeVisible();
  await expect(page.getByText("Aki asks for a seat.")).toBeVisible();
  await tap(page, "Change seats or game");
  await tap(page, "Free a bot’s seat");
  await tap(watcher, "Take a seat");
  await expect(page.locator(".lobby-seat b")).toContainText(["Mei", "Aki"]);
});

test("a removal is not taken for a move, and a new host is told on coming back", async ({
  tables,
  seatFriends,
}) => {
  const [mei, ren] = await seatFriends();
  await arrive(tables, mei, ren);
  await ren.page.goto("about:blank");
  await order(tables, mei, "leave");
  await tables.open(ren.page, ren);
  await expect(ren.page.locator(".toast")).toHaveText("You are the host now.");

  await order(tables, mei, "stand-in", { seat: 0, on: false });
  await order(tables, ren, "end");
  await order(tables, ren, "settings");
  await tap(mei.page, "Move to another device");
  await expect(mei.page.getByRole("dialog").getByRole("textbox", { name: "Link" })).toBeVisible();
  await order(tables, ren, "seats", { seat: 0, occupant: "human" });
  await expect(mei.page.getByRole("heading", { name: "Ren has removed you from the table." })).toBeVisible();
});

test("a deputy is asked before removing a person", async ({ page, tables }) => {
  const mei = await tables.create({ seats: ["human", "human", "human", "human"] });
  const ren = await tables.join(mei.id, "Ren");
  await scripted(page, { ...(await tables.snapshot(ren)), host: 1, deputy: true }, ".lobby-seat");
  await page.route("**/seats", (route) => route.fulfill({ json: {} }));
  await page.locator(".lobby-seat").first().click();
  await tap(page, "Remove from the table");
  await expect(page.getByRole("heading", { name: "Remove Mei?" })).toBeVisible();
  const removal = page.waitForRequest("**/seats");
  await tap(page, "Remove from the table");
  expect((await removal).postDataJSON()).toMatchObject({ seat: 0, occupant: "human" });
});

test("D-Island's words and sums fit its rules", async ({ page, tables }) => {
  const seat = await tables.create({ game: "disland", options: { machine_empathy: "this_turn" } });
  const opening = { ...(await playUntil(tables, seat, ({ prompt }) => prompt !== null)), deal: null };
  const board = boardOf(opening);
  Object.assign(board.players[0], { mutation: "machine_empathy" });
  const table = await scripted(page, opening, ".di-dock");
  await expect(page.locator("[data-secret=mutation]")).toContainText("They go back when the turn ends.");

  Object.assign(board.players[2], { weapon: "chainsaw", mutation: "charm" });
  board.log.push({ kind: "mutated", mutation: "deep_probe", seat: 0, other: 2, cell: 0, amount: 0 });
  await table.show(opening);
  await expect(page.getByRole("complementary", { name: "Deep Probe" })).toHaveText(
    "Jasmine: Chainsaw · Charm",
  );
  await audit(page, "findings");
  board.log.at(-1).mutation = "hypersenses";
  board.log.at(-1).seats = [];
  await table.show(opening);
  await expect(page.getByRole("complementary", { name: "Hypersenses" })).toContainText("Nobody was near");

  const owed = {
    ...board.players[0].progress,
    lives: 2,
    quota_penalty: 3,
    goal_penalty: 0,
    lives_left: 0,
    rank: 0,
  };
  board.outcome = { winners: [], players: board.players.map(() => owed) };
  await table.show({ ...opening, status: "over", prompt: null });
  const own = page.locator('.di-ending [data-seat="0"]');
  await expect(own.locator("h3 em")).toHaveText("No life left");
  const figures = (await own.locator("dd").allTextContents()).map((text) => Number(text.replace("−", "-")));
  expect([figures.slice(0, 2), figures.reduce((sum, each) => sum + each)]).toEqual([[2, -3], 0]);
});

test("picking a leader's card shows the one that it must match", async ({ page, tables }) => {
  const { put } = await stageIsland(page, tables, 3);
  put(ASKINGS.find(({ ask }) => ask === "pick"));
  await expect(page.locator(".di-dock h2")).toContainText("Your own card is Attack");
});

test("a broken record is refused in the reader's language alone", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  await page.addInitScript(() => localStorage.setItem("parlor.language.v1", '"zh"'));
  await page.goto("#/replay/file");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from('{"format": x') });
  await expect(page.locator(".status-note")).toContainText("第 1 行");
  expect((await page.locator(".status-note").innerText()).replace("Parlor", "")).not.toMatch(/[a-z]/i);
});
