// Plays the real examples/liarsdice program.
import type { Page } from "@playwright/test";
import type { Message } from "../src/kit/wire/table.gen";
import { expect } from "./support";
import { audit } from "./support/audit";
import { tap } from "./support/friends";
import { heard, seatOn, testOf } from "./support/plain";
import { heldSeat, startGame } from "./support/screens";
import { doubleTap } from "./support/taps";

const test = testOf("LIARSDICE_BIN");

const bidButton = (page: Page) => page.locator('button[data-action^="bid"]');
const diceOf = (page: Page, seat: number) => seatOn(page, seat).locator(".plain-pieces").getByRole("img");

test("a newcomer plays from the home screen to the end against bots", async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route("**/api/games", (route) => route.abort(), { times: 1 });
  await page.goto("");
  await tap(page, "Try again");
  await expect(page.locator(".game-card h2")).toHaveText(["Liar's Dice"]);
  await page.getByRole("link", { name: "Rules" }).click();
  await page.reload();
  await expect(page.locator("article h2")).toHaveText(["Your turn", "A call", "Wild ones"]);
  await page.getByRole("link", { name: "Play" }).click();
  await expect(page.getByRole("radiogroup", { name: "Opponents" })).toHaveText("NormalRandom");
  await page.getByRole("textbox", { name: "Dice each" }).fill("2");
  await page.getByRole("radio", { name: "No pauses" }).check();
  await startGame(page);

  const result = page.locator(".plain-result");
  // Liar! comes first whenever it is legal.
  const move = page.locator(".plain-buttons button:enabled").first();
  for (;;) {
    await move.or(result).waitFor();
    if (await result.isVisible()) break;
    await move.click();
  }
  await expect(result.getByRole("heading")).toHaveText(/ wins?!?$/);
  await expect(result.getByRole("listitem")).toHaveCount(4);
  await audit(page, "the result");
  await tap(page, "Play again");
  await expect(page.getByText("New dice.").last()).toBeVisible();
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("two friends play by link, with chat, a timer, a reload, the replay and the history", async ({
    page: mei,
    phone,
    tables,
  }) => {
    const ren = await phone("ja");
    await mei.goto("");
    await tap(mei, "Play with friends");
    await mei.getByRole("radio", { name: "2", exact: true }).check();
    await expect(mei.getByText("1 of 2 seated")).toBeVisible();
    await mei.getByRole("radio", { name: /^120/ }).check();
    const received: Message[] = [];
    ren.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => received.push(JSON.parse(String(payload)))),
    );
    await ren.goto(mei.url());
    await expect(ren.getByText("1人のサイコロの数")).toBeVisible();
    await ren.getByRole("textbox", { name: "名前" }).fill("Ren");
    await ren.getByRole("textbox", { name: "名前" }).press("Enter");
    await tap(mei, "Start the game");

    await expect(diceOf(ren, 1)).toHaveCount(5);
    const seats = [await heldSeat(mei), { ...(await heldSeat(ren)), seat: 1 }];
    if ((await tables.snapshot(seats[1])).prompt) await bidButton(ren).click();
    await expect(seatOn(mei, 0).locator(".seat-clock")).toBeVisible();
    await expect(ren.locator(".plain-question")).toContainText("を待っています");
    await audit(mei, "a turn");

    // A bid takes three taps, and the button under the thumb stays where it is.
    const box = await bidButton(mei).boundingBox();
    await mei.locator('.plain-chips:nth-child(2) [value="5"]').check();
    await mei.locator('.plain-chips:nth-child(1) [value="3"]').check();
    await expect(bidButton(mei)).toHaveAccessibleName("Bid 3 × 5");
    expect(await bidButton(mei).boundingBox()).toEqual(box);
    await doubleTap(bidButton(mei), async () => {
      await bidButton(ren).click();
      await expect(bidButton(mei)).toHaveAccessibleName("Bid 4 × 2");
    });
    await expect(heard(mei).filter({ hasText: "Ren bids 3 × 6" })).toHaveCount(1);

    await ren.getByRole("button", { name: "チャット" }).click();
    await tap(ren, "よろしく！");
    await expect(mei.getByText("Hello!").first()).toBeVisible();
    await ren.reload();
    await expect(ren.locator(".plain-status")).toHaveText("Ren： が3個");
    await expect(bidButton(mei)).toHaveAccessibleName("Bid 4 × 2");

    await expect(diceOf(ren, 0).and(ren.locator('[data-face="hidden"]'))).toHaveCount(5);
    const shown = received.flatMap(({ table }) => (table?.scene ? [table] : []));
    expect(shown.pop()).toMatchObject({ view: { hands: [[0, 0, 0, 0, 0], expect.anything()] } });
    const changes = received.flatMap(({ patch = [] }) => patch);
    for (const { path, value } of changes) {
      expect(path).not.toMatch(/^\/view\/hands\/0|^\/scene\/seats\/0\/zones/);
      if (path === "/view") expect(value).toHaveProperty("hands.0", [0, 0, 0, 0, 0]);
      if (path === "/scene")
        expect(value).toHaveProperty("seats.0.zones.0.pieces", Array(5).fill({ shape: "die" }));
    }
    await tap(mei, "Liar!");
    await expect(diceOf(mei, 1).first()).toHaveAccessibleName(/^Die showing/);

    await tables.call(`tables/${seats[0].id}/end`, {}, seats[0].token);
    await expect(mei.locator(".plain-result h2")).toContainText("Nobody won");
    await mei.goto("#/history");
    await mei.reload();
    await mei.getByRole("link", { name: /Liar's Dice/ }).click();
    await expect(diceOf(mei, 1).first()).toHaveAccessibleName("Hidden die");
    await mei.keyboard.press("ArrowRight");
    await expect(mei.locator(".replay-caption")).toContainText(/ bids \d × \d/);
    await mei.keyboard.press("End");
    await expect(mei.locator(".plain-log")).toContainText("a lie");
  });
});

test("a game with no screen of its own has a stage", async ({ page, tables }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const { id } = await tables.create({ game: "liarsdice", seats: ["human", "random", "random"] });
  await page.goto(`#/stage/${id}`);
  await expect(page.locator(".plain-stage")).toContainText("Dice in play");
  await audit(page, "the stage");
});
