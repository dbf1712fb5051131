import type { Page } from "@playwright/test";
import { expect, type Seat } from "./support";
import { audit } from "./support/audit";
import { answer, castAway } from "./support/disland-table";
import { order, tap, test } from "./support/friends";
import { button, test as offline, openStart } from "./support/offline";
import { choice, seatPeople, sitDown, tapAnswer } from "./support/outliar";
import { heard, testOf } from "./support/plain";
import type { Tables } from "./support/tables";

const bubble = (page: Page, seat?: number) =>
  page.locator(seat === undefined ? ".talk-bubble" : `.talk-bubble[data-speaker="${seat}"]`);

const option = (page: Page, words: string) => page.locator(`.talk-picker [data-say="${words}"]`);

async function say(page: Page, statement: string) {
  await page.locator(".talk-button").click();
  const words = statement.split(" ");
  for (let count = 1; count <= words.length; count++)
    await option(page, words.slice(0, count).join(" ")).click();
}

const saidAt = async (tables: Tables, seat: Seat) => (await tables.snapshot(seat)).talk?.said;

test("two friends talk, each in their own language, and nothing is said or shown twice", async ({
  page,
  phone,
  tables,
  expectedErrors,
}) => {
  const [mei, ren, other] = await seatPeople(tables, 4);
  const rens = await phone("ja");
  await sitDown(tables, page, mei);
  await sitDown(tables, rens, ren);

  await page.locator(".talk-button").press("Enter");
  await option(page, "suspect").press("Enter");
  await order(tables, other, "say", { statement: "ready" });
  await expect(bubble(page, 2)).toBeVisible();
  await option(page, "suspect 1").press("Enter");
  await expect(page.locator(".talk-button")).toBeFocused();
  await expect(bubble(page, 0)).toContainText("Ren");
  await expect(bubble(rens, 0)).toContainText("あなた");
  await expect(heard(rens).filter({ hasText: /^Mei：/ })).toHaveCount(1);

  // The first reply is lost, so the page sends it again.
  expectedErrors.push(/ERR_FAILED/);
  await page.route(/\/say$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const stored = page.waitForResponse(/\/say$/);
  await say(page, "saw 1 wild");
  await stored;
  expect((await saidAt(tables, mei))?.map(({ statement }) => statement)).toEqual([
    "ready",
    "suspect 1",
    "saw 1 wild",
  ]);

  await page.reload();
  await expect(page.locator(".ol-story .talk-quote")).toHaveCount(3, { timeout: 2000 });
  expect(await bubble(page).count()).toBe(0);
  await tap(page, "All that you have seen");
  await expect(page.getByRole("dialog").locator(".talk-quote").last()).toContainText("a wild");
});

test("a bot answers, explains itself after the game, and says it all again in the replay", async ({
  page,
  tables,
}) => {
  const seat = await tables.create({
    game: "outliar",
    seats: ["human", "normal", "normal", "normal"],
    options: { games: 1 },
  });
  await sitDown(tables, page, seat);
  await say(page, "ask 2");
  await expect(bubble(page, 2).first()).toBeVisible();
  await say(page, "ready");
  await expect
    .poll(() => saidAt(tables, seat))
    .toContainEqual(expect.objectContaining({ seat: 0, statement: "ready" }));
  await tapAnswer(page, "detonate");
  await expect(page.locator(".talk-reason")).toHaveCount(3);
  await expect(page.locator('[data-account="0"]')).toContainText(/^Bluff .*vote/);
  await expect(button(page, "Play again")).toBeInViewport();
  const reasons = await page.locator(".talk-reason").allTextContents();

  await page.getByRole("link", { name: "Replay" }).click();
  await tap(page, "Play");
  await expect(page.locator(".replay-caption")).toContainText(/Mei: .*Jasmine/);
  await expect(bubble(page).first()).toBeVisible();
  await expect(page.locator(".talk-button")).toHaveCount(0);
  await page.keyboard.press("End");
  await expect
    .poll(async () => (await page.locator(".talk-reason").allTextContents()).sort())
    .toEqual(reasons.sort());
});

test("an ally's request reaches its channel alone, and one tap answers it there", async ({
  page,
  phone,
  tables,
}) => {
  const seats = await castAway(tables, 3);
  const [mei, ren, aki] = seats;
  const akis = await phone();
  await Promise.all([tables.open(page, mei), tables.open(akis, aki)]);
  await expect(page.locator(".di-aside")).toBeVisible();
  await expect(akis.locator(".talk-button")).toBeVisible();
  await Promise.all(seats.map((seat) => answer(tables, seat, seat === ren ? "play negotiate" : "play move")));
  await Promise.all(seats.map((seat) => answer(tables, seat, "pass")));
  await answer(tables, ren, "offer 0");
  await answer(tables, mei, "accept");
  await expect.poll(async () => (await tables.snapshot(mei)).prompt?.legal[0]).toMatch(/^move/);

  await order(tables, ren, "say", { statement: "target 2", channel: [0, 1] });
  await expect(bubble(page, 1)).toHaveAttribute("data-private", "true");
  await page.locator(".talk-button").click();
  await tap(page, "Ren");
  await expect(page.locator(".talk-picker")).toContainText("Only Ren will hear.");
  await audit(page, "a request, and the picker");
  await page.locator(".di-request").getByRole("button", { name: "Yes" }).click();
  await expect(page.locator(".di-request")).toHaveCount(0);
  expect((await saidAt(tables, ren))?.[1]).toMatchObject({ seat: 0, statement: "yes", channel: [0, 1] });

  await order(tables, ren, "say", { statement: "thanks 2" });
  await expect(bubble(akis, 1)).toHaveAttribute("data-private", "false");
  await akis.locator(".di-story").click();
  await expect(akis.locator(".talk-quote")).toHaveCount(1);
});

offline(
  "with no server, people at one device hear what was said while it was away",
  async ({ page, file }) => {
    await openStart(page, `${file}#/pass/outliar`);
    await page.getByRole("switch", { name: "Bots talk" }).uncheck();
    await page.getByLabel("Player 1").fill("Mei");
    await page.getByLabel("Player 2").fill("Ren");
    await button(page, "Start the game").click();
    await button(page, "I am Mei").click();
    await say(page, "suspect 1");
    await expect(bubble(page, 0)).toContainText("Ren");
    await choice(page, "peek").click();
    await button(page, "I am Ren").click();
    await expect(bubble(page)).toHaveText([/you/]);
    await tapAnswer(page, "detonate");
    await expect(page.locator(".ol-ending")).toBeVisible();
    await expect(page.locator(".talk-reason")).toHaveCount(0);
  },
);

testOf("COURT_BIN")(
  "the plain screen words an outsider's statements and reasons",
  async ({ page, tables }) => {
    await tables.open(page, await tables.create({ game: "court", seats: ["human", "old_fox"] }));
    await page.locator(".talk-button").click();
    await tap(page, "… holds a …");
    await option(page, "holds 1").click();
    await option(page, "holds 1 Duke").click();
    await expect(bubble(page)).toContainText(["Oolong holds a Duke", "Good day"]);
    await tap(page, "Pass");
    await expect(page.locator(".talk-reason")).toHaveText("I guessed, 2 times");
  },
);
