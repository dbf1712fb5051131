import type { Page } from "@playwright/test";
import { expect } from "./support";
import { arrive, order, tap, test } from "./support/friends";
import { choose, openAid, secret } from "./support/outliar-aids";
import { heldSeat, menuButton } from "./support/screens";

const LOBBY = { seats: ["human", "human", "human", "human"], autostart: false };

const box = (page: Page, name: string) => page.getByRole("textbox", { name }).last();

/** The server hears the request, and the page never hears the reply. */
const loseReplies = (page: Page, url: string, times?: number) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times });

test("whatever is typed outlasts a reload", async ({ page, tables }) => {
  const seat = await tables.create(LOBBY);
  await tables.open(page, seat);
  const forms: [string, string, (() => Promise<void>)?][] = [
    [`t/${seat.id}`, "Your name"],
    [`t/${seat.id}`, "Message", () => tap(page, "Chat")],
    ["", "Table code"],
    ["tools/yixing/calculator", "Type the tiles"],
    ["tools/yixing/sheet", "Player 2"],
    ["tools/outliar/dealer", "Phrase"],
  ];
  for (const [path, name, open] of forms) {
    await page.goto(`#/${path}`);
    await open?.();
    await box(page, name).fill(`half of ${name}`);
    await page.reload();
    await open?.();
    await expect(box(page, name)).toHaveValue(`half of ${name}`);
  }
});

test("each write whose reply is lost counts once, and is no error", async ({
  page,
  tables,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const ids = new Set();
  page.on("request", (request) => request.url().endsWith("/api/tables") && ids.add(request.postData()));
  for (const write of ["tables", "join", "name", "seats"]) await loseReplies(page, `**/${write}`, 1);
  await loseReplies(page, "**/chat");
  await page.goto("");
  await page.getByRole("button", { name: "Play with friends" }).first().click();
  await box(page, "Your name").fill("Mei");
  await tap(page, "Save");
  await page.locator(".lobby-seat", { hasText: "Mei" }).click();
  await tap(page, "Seat 3");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await tap(page, "Chat");
  for (const lines of [["hello"], ["hello", "hello"]]) {
    await box(page, "Message").fill("hello");
    await tap(page, "Send");
    await expect(page.locator(".chat-words")).toHaveText(lines);
    await expect(box(page, "Message")).toHaveValue("");
  }
  const { seats, chat } = await tables.snapshot(await heldSeat(page));
  expect([ids.size, seats.map(({ name }) => name), chat[0].lines.length]).toEqual([
    1,
    ["", "", "Mei", ""],
    2,
  ]);
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a join whose reply is lost finds its seat after a reload", async ({ page, tables, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  const mei = await tables.create(LOBBY);
  await loseReplies(page, "**/join");
  await page.goto(`#/t/${mei.id}`);
  await box(page, "Your name").fill("Ren");
  await tap(page, "Take a seat");
  await expect(page.locator(".lobby-seat b").nth(1)).toHaveText("Ren");
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto(`#/t/${mei.id}`);
  await expect(page.locator(".lobby-seat[data-own=true] b")).toHaveText("Ren");
  expect((await tables.snapshot(mei)).seats.map(({ name }) => name)).toEqual(["Mei", "Ren", "", ""]);
});

test("a seat is forgotten only once the table has heard", async ({ tables, seatFriends, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  const [mei] = await seatFriends();
  const { page } = mei;
  await arrive(tables, mei);
  await page.goto("#/");
  await page.route("**/leave", (route) => route.abort());
  const forget = async () => {
    await page.locator(".my-tables .button-icon").click();
    await tap(page, "Forget it");
  };
  await forget();
  await expect(page.locator(".toast")).toContainText("Cannot reach the server");
  await page.unrouteAll();
  await forget();
  await expect(page.locator(".my-tables")).toHaveCount(0);
  expect((await tables.snapshot(mei)).seats[0]).toMatchObject({ left: true, stand_in: true });
});

test("a move link leaves the seat that the device had", async ({ tables, seatFriends }) => {
  const [mei, ren] = await seatFriends();
  await arrive(tables, mei);
  const { ticket } = await order(tables, ren, "transfer");
  await mei.page.goto(`#/t/${mei.id}/move/${ticket}。`);
  await tap(mei.page, "Play here");
  await expect(menuButton(mei.page)).toBeVisible();
  const { seat, seats } = await tables.snapshot(await heldSeat(mei.page));
  expect([seat, seats[0].stand_in]).toEqual([1, true]);
});

test("a lobby keeps each game's house rules and size", async ({ page, tables }) => {
  const options = { games: 5 };
  const seat = await tables.create({
    game: "outliar",
    seats: Array(6).fill("human"),
    options,
    autostart: false,
  });
  await tables.open(page, seat);
  for (const game of ["yixing", "outliar"]) {
    await page.locator(`input[value=${game}]`).check();
    await expect.poll(async () => (await tables.snapshot(seat)).game).toBe(game);
    await page.reload();
  }
  expect(await tables.snapshot(seat)).toMatchObject({ options, seats: { length: 6 } });
});

test("Back closes one sheet at a time, and then leaves the table at once", async ({ page, tables }) => {
  const sheets = page.locator("dialog[open]");
  await tables.open(page, await tables.create());
  await page.goto("#/");
  await page.locator(".my-tables a").click();
  await menuButton(page).click();
  await tap(page, "Players");
  for (const left of [1, 0]) {
    await expect(sheets).toHaveCount(left + 1);
    await page.goBack();
    await expect(sheets).toHaveCount(left);
  }
  await menuButton(page).click();
  await tap(page, "Close");
  await page.goBack();
  await expect(page.locator(".my-tables")).toBeVisible();
});

test("the dealer keeps its game through a change of count, and tells of the changed seat", async ({
  page,
}) => {
  const sit = async (players: number, seat: number) => {
    await choose(page, "Players", players);
    await choose(page, "Your seat", seat);
    await tap(page, "Take my seat");
  };
  await openAid(page, "dealer");
  await box(page, "Phrase").fill("hello");
  await sit(4, 1);
  await box(page, "Game number").fill("3");
  for (const players of [5, 4]) {
    await tap(page, "Change seat or phrase");
    await tap(page, "Change seat or phrase");
    await sit(players, 2);
  }
  await expect(page.locator(".aid-game")).toHaveText("3");
  await expect(page.getByText("moved from seat 1 to seat 2")).toBeVisible();
});

test("the moderator has eyes closed before it carries on with a look", async ({ page }) => {
  const draw = { outliar: 2, decoy: 3, players: 4, step: 1, revealed: false };
  await page.addInitScript(
    (text) => localStorage.setItem("parlor.outliar.moderator.v1", text),
    JSON.stringify(draw),
  );
  await page.clock.install({ time: 0 });
  await openAid(page, "moderator");
  await page.getByRole("button", { name: "Carry on" }).waitFor();
  await page.clock.pauseAt(600_000);
  for (const _ of ["after a reload", "after a pause"]) {
    await tap(page, "Carry on");
    await expect(page.locator(".aid-night")).toHaveText("Everyone, close your eyes.6");
    await page.clock.runFor(5900);
    await expect(secret(page)).toHaveCount(0);
    await page.clock.runFor(100);
    await expect(secret(page)).toHaveAttribute("data-suspect", "2");
    await tap(page, "Pause");
  }
});
