import { button, host, sit } from "./lobby-friends";
import { expect } from "./support";
import { order, tap, test } from "./support/friends";
import { boardOf, playRound, seatPeople, sitDown, tapAnswer } from "./support/outliar";
import { startGame } from "./support/screens";

test("four phones play a game to its end, using every action", async ({ phone, tables }) => {
  const seats = await seatPeople(tables, 4);
  const pages = await Promise.all(seats.map(() => phone()));
  for (const seat of seats) await sitDown(tables, pages[seat.seat], seat);
  const round = (...verbs: string[]) =>
    playRound(tables, seats, verbs, ({ seat }, action) => tapAnswer(pages[seat], action));

  await round("vote", "peek", "trade", "swap");
  await expect(pages[0].locator(".ol-story li p")).toHaveText([
    "You robbed Ren",
    "Ren peeked at you",
    "Alexandria Wu traded with you",
    "小明 swapped at place 1",
  ]);
  let table = await round("vote", "vote", "peek", "peek");
  for (const page of pages) await expect(page.locator(".ol-tally [data-card]")).toHaveCount(4);
  // The vote may have ended it.
  if (table.status !== "over") table = await round("peek", "detonate", "peek", "peek");

  const { secrets, outcome } = boardOf(table);
  for (const [seat, page] of pages.entries()) {
    await expect(page.locator(".ol-ending h2")).toHaveText(
      outcome?.ending === "caught" ? "The insiders win" : "The outliar wins",
    );
    await expect(page.locator(".ol-ending").getByText("The outliar was you!")).toHaveCount(
      Number(seat === secrets?.outliar),
    );
    await expect(page.locator('[data-outliar="true"] td .seat-mark')).toHaveText(
      String((secrets?.decoy ?? 0) + 1),
    );
  }
});

test("one person plays a match with bots", async ({ page, tables }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const seat = await tables.create({
    game: "outliar",
    seats: ["human", "random", "random", "random", "random"],
    options: { games: 2 },
  });
  await sitDown(tables, page, seat);
  for (let game = 1; game <= 2; game++) {
    await expect(page.getByText(`Game ${game}/2`)).toBeVisible();
    while (
      !boardOf(await playRound(tables, [seat], ["trade"], (_, action) => tapAnswer(page, action))).outcome
    );
    if (game === 1) await tap(page, "Next game");
  }
  await expect(page.getByText("Final standings")).toBeVisible();
  const { scores } = await tables.snapshot(seat);
  const totals = await page.locator(".ol-ending td:last-child").allTextContents();
  expect(totals.map((total) => Number(total.replace("−", "-")))).toEqual(scores.sort((a, b) => b - a));
  await expect(page.getByRole("button", { name: "Play again" })).toBeVisible();
});

test("a latecomer is told how to get a seat, and the host adds one", async ({ page, phone, tables }) => {
  const seats = await seatPeople(tables, 4);
  await sitDown(tables, page, seats[0]);
  const late = await phone();
  await late.goto(page.url());
  await expect(late.getByText("The host can seat you after this match.")).toBeVisible();
  await playRound(tables, seats, ["detonate"]);
  await tap(page, "Change seats or game");
  await tap(page, "Add a seat");
  await sit(late, "Tom");
  await expect(page.getByText("5 of 5 seated")).toBeVisible();
});

test("a player whose time ran out is told what was chosen", async ({ page, tables }) => {
  const seats = await seatPeople(tables, 4, { timer: 2, autostart: false });
  await tables.open(page, seats[0]);
  await expect(page.getByText("4 of 4 seated")).toBeVisible();
  await order(tables, seats[0], "start");
  await expect(page.locator(".table-missed")).toContainText("“Peek” was chosen for you.", {
    timeout: 30_000,
  });
});

test("the start screen opens a table of Outliar", async ({ page, tables }) => {
  await page.goto("/#/new/outliar");
  expect((await tables.snapshot(await startGame(page))).game).toBe("outliar");
});

test("the host changes the lobby to Outliar for seven", async ({ page }) => {
  await host(page);
  await page.getByRole("radio", { name: "Outliar" }).click();
  await page.getByRole("radio", { name: "7", exact: true }).click();
  await expect(page.getByText("Seat 7")).toBeVisible();
  await button(page, "Fill with bots").click();
  await button(page, "Start the game").click();
  await expect(page.locator(".ol-seat")).toHaveCount(7);
});
