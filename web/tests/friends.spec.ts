import type { Page } from "@playwright/test";
import type { Board } from "../src/games/yixing/wire.gen";
import type { Snapshot } from "../src/kit/wire/table.gen";
import { expect } from "./support";
import {
  arrive,
  chooseInMenu,
  isOver,
  mayClaim,
  mustDiscard,
  order,
  playTogether,
  playToPrompt,
  sleep,
  tap,
  test,
} from "./support/friends";
import { discardOn, handOn } from "./support/screens";

const strip = (page: Page) => page.locator(".table-strip");
const LONG_MATCH = { options: { hands: 16 } };

test("a phone that slept is back in its seat, hand and prompt with no tap", async ({
  tables,
  seatFriends,
}) => {
  const [mei, ren] = await seatFriends();
  await playTogether(tables, [ren, mei], mustDiscard);
  await ren.page.addInitScript(() => {
    if (!navigator.wakeLock) return;
    navigator.wakeLock.request = async (kind) => {
      document.documentElement.dataset.awake = kind;
      throw new Error("the battery is low");
    };
  });
  await arrive(tables, mei, ren);
  const hand = await handOn(ren.page);
  await sleep(ren);
  await expect(strip(mei.page)).toContainText("Waiting for Ren, who is away");
  await expect(mei.page.getByRole("region", { name: "Ren", exact: true })).toContainText("Away");

  await ren.page.goBack();
  await expect.poll(() => handOn(ren.page)).toEqual(hand);
  await expect(ren.page.locator(".yx-hand")).toHaveAttribute("data-asked", "true");
  await expect(ren.page.locator("html")).toHaveAttribute("data-awake", "screen");
  await expect(strip(mei.page)).toBeHidden();
});

const PHASES = {
  "on its turn": [mustDiscard, "Waiting for Ren, who is away"],
  // Saying that the table waits for Ren would tell everyone that Ren can claim the tile.
  "in a claim window": [mayClaim, /^Ren is away/],
  "between hands": [
    ({ prompt }: Snapshot) => prompt?.legal[0] === "continue",
    "Waiting for Ren, who is away",
  ],
} as const;

for (const [phase, [reached, notice]] of Object.entries(PHASES)) {
  test(`a bot stands in for a player who vanishes ${phase}, and hands back`, async ({
    tables,
    seatFriends,
  }) => {
    const [mei, ren] = await seatFriends(LONG_MATCH);
    const { prompt } = await playToPrompt(tables, [ren, mei], reached);
    await arrive(tables, mei);
    await expect(strip(mei.page)).toContainText(notice);
    await tap(mei.page, "Let a bot stand in");
    await expect.poll(async () => (await tables.snapshot(ren)).prompt?.id).not.toBe(prompt?.id);
    await expect(mei.page.getByRole("region", { name: "Ren", exact: true })).toContainText("Bot");

    await arrive(tables, ren);
    await tap(ren.page, "Take my seat back");
    await expect(ren.page.getByRole("button", { name: "Take my seat back" })).toBeHidden();
    if (phase !== "between hands") await expect(strip(ren.page)).toContainText("played for you.");
    expect((await tables.snapshot(ren)).seats[ren.seat]).toMatchObject({ present: true, stand_in: false });
  });
}

test("a host who leaves passes hosting on, and can take the seat back", async ({ tables, seatFriends }) => {
  const [mei, ren] = await seatFriends(LONG_MATCH);
  await arrive(tables, mei, ren);
  await chooseInMenu(mei.page, "Leave the table");
  await expect(mei.page.getByRole("heading", { name: "Leave the table?" })).toBeVisible();
  await tap(mei.page, "Leave the table");
  await expect(mei.page).toHaveURL(/#\/$/);
  await chooseInMenu(ren.page, "Players");
  const rows = ren.page.locator(".player-list li");
  await expect(rows).toContainText([/Mei.*Left; a bot stands in/, /Ren You Host/]);

  await mei.page.goBack();
  await tap(mei.page, "Take my seat back");
  await expect(rows.first()).toContainText("Here");
  await tap(ren.page, "Let a bot play for me");
  await expect(mei.page.getByRole("region", { name: "Ren", exact: true })).toContainText("Bot");
});

test("a rematch while one phone sleeps keeps the link, seats and totals", async ({ tables, seatFriends }) => {
  const [mei, ren] = await seatFriends({ options: { hands: 1 } });
  const { scores } = await playTogether(tables, [mei, ren], isOver);
  await arrive(tables, mei, ren);
  await expect(ren.page.getByText("Waiting for Mei to start a rematch")).toBeVisible();
  await expect(ren.page.getByRole("button", { name: "Play again" })).toBeHidden();
  await sleep(ren);
  await tap(mei.page, "Play again");
  await expect(mei.page.locator(".yx-outcome")).toBeHidden();

  await ren.page.goBack();
  await expect.poll(async () => (await handOn(ren.page)).length).toBeGreaterThanOrEqual(13);
  expect(await tables.snapshot(ren)).toMatchObject({ match: 2, seat: ren.seat });
  await chooseInMenu(ren.page, "Players");
  const totals = scores.map((score) => `Total ${score > 0 ? "+" : ""}${score}`.replace("-", "−"));
  await expect(ren.page.locator(".player-total")).toHaveText(totals);
});

test("an abandoned match opens every hand, counts for nobody and leads to the lobby", async ({
  tables,
  seatFriends,
  phone,
  server,
}) => {
  const [mei, ren] = await seatFriends(LONG_MATCH);
  await playTogether(tables, [mei, ren], (now) => (now.view as Board).hand > 1 && mustDiscard(now));
  await arrive(tables, mei, ren);
  const watcher = await phone();
  await watcher.goto(`${server.url}#/t/${mei.id}`);
  await expect(strip(watcher)).toContainText("You are watching");
  await chooseInMenu(mei.page, "End the match");
  await tap(mei.page, "End the match");
  for (const page of [mei.page, ren.page, watcher]) {
    await expect(page.getByText("Nobody won. Every hand is shown.")).toBeVisible();
    expect(await page.locator(".yx-payment [data-tile]").count()).toBeGreaterThanOrEqual(4 * 13);
    await expect(page.locator(".yx-standings")).toBeHidden();
  }
  expect((await tables.snapshot(mei)).seats.map(({ total }) => total)).toEqual([0, 0, 0, 0]);

  await tap(mei.page, "Change seats or game");
  await expect(ren.page.locator(".yx-table")).toBeHidden();
  expect(await tables.snapshot(ren)).toMatchObject({ status: "waiting", seat: ren.seat });
  await order(tables, mei, "seats", { seat: 2, occupant: "human" });
  await expect(watcher.getByRole("textbox", { name: "Your name" })).toBeVisible();
});

test("when time runs out the drawn tile is discarded, and its player is told", async ({
  tables,
  seatFriends,
}) => {
  const [mei, ren] = await seatFriends({ timer: 4, autostart: false });
  // The clock goes by the table's time, however wrong the phone's is.
  await mei.page.clock.setSystemTime(Date.now() + 3_600_000);
  await tables.open(mei.page, mei);
  await tables.open(ren.page, ren);
  await order(tables, mei, "start");
  await order(tables, ren, "stand-in", { seat: ren.seat, on: true });
  const clock = (page: Page) => page.getByRole("region", { name: "Mei", exact: true }).getByRole("timer");
  await expect(clock(mei.page)).toHaveText(/^[1-4]$/, { timeout: 30_000 });
  await expect(clock(ren.page)).toBeVisible({ timeout: 30_000 });
  await expect(mei.page.locator(".table-missed")).toContainText(
    /Time ran out\..* .+ was discarded for you\./,
    {
      timeout: 30_000,
    },
  );
  await expect(mei.page.locator(".yx-river-bottom .tile")).not.toHaveCount(0);
});

test("a turn brings a title, a chime and a vibration, each as the settings say", async ({
  tables,
  seatFriends,
}) => {
  const [mei, ren] = await seatFriends(LONG_MATCH);
  const { page } = mei;
  const cues: string[] = [];
  await page.exposeFunction("cue", (kind: string) => cues.push(kind));
  await page.addInitScript(() => {
    const cue = Reflect.get(window, "cue");
    navigator.vibrate = () => Boolean(cue("vibration"));
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value === 1320) cue("chime");
      return setValueAtTime.call(this, value, time);
    };
  });
  const nextTurn = async () => {
    await playTogether(tables, [ren, mei], mustDiscard);
    await expect(page).toHaveTitle("Yixing Mahjong · Parlor");
    cues.length = 0;
    await playTogether(tables, [mei, ren], mustDiscard);
    await expect(page).toHaveTitle(/^● Your turn/);
  };
  await playTogether(tables, [mei, ren], mustDiscard);
  await arrive(tables, mei, ren);
  await discardOn(page);
  await expect(page.locator(".yx-silent")).toBeHidden();
  await nextTurn();
  await expect.poll(() => [...new Set(cues)].sort()).toEqual(["chime", "vibration"]);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("switch", { name: "Chime on my turn" }).click();
  await nextTurn();
  await expect.poll(() => [...new Set(cues)]).toEqual(["vibration"]);
  await page.getByRole("switch", { name: "Chime on my turn" }).click();
  await page.getByRole("switch", { name: "Vibrate on my turn" }).click();
  await nextTurn();
  await expect.poll(() => [...new Set(cues)]).toEqual(["chime"]);
});
