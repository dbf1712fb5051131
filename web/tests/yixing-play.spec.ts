import { errors, type Page } from "@playwright/test";
import type { Board } from "../src/games/yixing/wire.gen";
import { expect, test } from "./support";
import { playUntil } from "./support/screens";

test.use({ hasTouch: true });

/** Taps through a hand: wins when it may, takes the first claim, and else discards the last tile it can. */
async function playToResult(page: Page) {
  const outcome = page.getByRole("dialog", { name: "Result" });
  const claim = page.locator(".yx-claim").first();
  const tile = page.locator("[data-asked=true] .yx-slot[data-forbidden=false]").last();
  for (;;) {
    await outcome.or(claim).or(tile).first().waitFor();
    if (await outcome.isVisible()) return outcome;
    // A tile takes two taps. Any offer may be gone before its tap, if a rival's claim outranks it.
    const target = (await claim.isVisible()) ? claim : tile;
    await target.tap({ timeout: 2000 }).catch((error) => expect(error).toBeInstanceOf(errors.TimeoutError));
  }
}

const signed = (points: number) => `${points > 0 ? "+" : points < 0 ? "−" : ""}${Math.abs(points)}`;

test("a match is tapped through, from a hand's result to the standings", async ({ page, tables }) => {
  const seat = await tables.create({ options: { hands: 2 } });
  await tables.open(page, seat);

  const outcome = await playToResult(page);
  const board = (await tables.snapshot(seat)).view as Board;
  await expect(outcome.locator(".yx-change")).toContainText(
    board.result?.payments.map((points) => String(Math.abs(points))) ?? ["no result"],
  );
  await outcome.getByRole("button", { name: "Next hand" }).tap();
  await expect(page.getByRole("heading", { name: "Hand 2/2" })).toBeVisible();

  const { scores } = await playUntil(tables, seat, ({ status }) => status === "over");
  await expect(outcome.getByRole("heading", { name: "Final standings" })).toBeVisible();
  await expect(outcome.locator(".yx-standings .yx-change")).toHaveText(
    scores.sort((a, b) => b - a).map(signed),
  );
});

test("a spectator sees four seats of backs", async ({ page, tables }) => {
  const { id } = await tables.create({ seats: ["human", "human", "human", "human"] });
  for (const name of ["Bo", "Chie", "Dan"]) await tables.join(id, name);
  await page.goto(`./#/t/${id}`);
  await expect(page.locator(":is(.yx-slot, .yx-held) .tile:not([data-tile])")).toHaveCount(53);
  await expect(page.locator(".yx-claim")).toHaveCount(0);
});
