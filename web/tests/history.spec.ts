import type { Page } from "@playwright/test";
import type { Record as MatchRecord } from "../src/kit/wire/record.gen";
import { expect, test } from "./support";
import { order, tap } from "./support/friends";
import { OUTLIAR, playOut, recordOf, savedText, sit } from "./support/history";
import { playUntil } from "./support/screens";

const rows = (page: Page) => page.locator(".history-match");
const shares = (page: Page) => page.locator(".yx-rates dd");

/** Seat 0's wins, deal-ins and self-draws, told from who paid. */
function expectedShares({ deals }: MatchRecord) {
  const paid = deals.map(
    (deal) => JSON.parse(/"payments":(\[.*?\])/.exec(JSON.stringify(deal))?.[1] ?? "") as number[],
  );
  const ends = deals.map((deal) => /"win":\{.*?\}/.exec(JSON.stringify(deal))?.[0] ?? "");
  const self = (hand: number) => ends[hand]?.includes('"by":"self"');
  const [wins, dealIns, selfDraws] = [
    paid.filter(([own = 0]) => own > 0),
    paid.filter(([own = 0], hand) => own < 0 && !self(hand) && ends[hand]?.includes('"from":0')),
    paid.filter(([own = 0], hand) => own > 0 && self(hand)),
  ].map(({ length }) => length);
  const share = (some?: number, all?: number) => (all ? new RegExp(`% ${some} of ${all}$`) : /No wins yet$/);
  return [share(wins, deals.length), share(dealIns, deals.length), share(selfDraws, wins)];
}

const played = (number: number, tallies: Record<number, string>) => ({
  table: `old${number}`,
  match: 1,
  game: "yixing",
  at: Date.UTC(2026, 0, 2, 12),
  seat: 0,
  players: [{ name: "Mei" }, { name: "<b>Bo</b>" }, { bot: "easy" }, { bot: "easy" }],
  state: "finished",
  scores: [3, 9, -6, -6],
  deals: Object.keys(tallies).length,
  tallies,
});

async function openWith(page: Page, saved: Record<string, string>) {
  await page.goto("#/");
  await page.evaluate((items) => Object.assign(localStorage, items), saved);
  await page.reload();
  await page.getByRole("link", { name: "History" }).click();
}

test("each hand counts once, through two tabs, a reload and a sleep", async ({ page, context, tables }) => {
  const seat = await tables.create({ options: { hands: 4 } });
  const other = await context.newPage();
  await sit(page, tables, seat);
  await sit(other, tables, seat);
  await playUntil(tables, seat, ({ deal }) => Boolean(deal?.seed));
  await page.reload();
  await other.goto("#/history");
  await expect(shares(other).first()).toHaveText(/of 1$/);
  await expect(rows(other)).toHaveText([/In play/]);

  await other.close();
  await page.goto("about:blank");
  await playOut(tables, seat);
  const record = await recordOf(tables, seat);
  await page.goto("#/history");
  await expect(shares(page)).toHaveText(expectedShares(record));
  const [own = 0] = record.scores;
  await expect(rows(page)).toHaveText([
    new RegExp(`Place ${record.scores.filter((score) => score > own).length + 1} of 4|Tied`),
  ]);
  await rows(page).click();
  await expect(page.locator(".replay")).toBeVisible();
});

test("hands that ended during a sleep are read while the match goes on", async ({ page, tables }) => {
  const seat = await tables.create({ options: { hands: 4 } });
  await playUntil(tables, seat, ({ deal }) => deal?.number === 3 && !deal.seed);
  await sit(page, tables, seat);
  await page.goto("#/history");
  await expect(shares(page).first()).toHaveText(/of 2$/);
});

test("an abandoned match has no place, and cleared matches stay away", async ({ page, tables }) => {
  const seat = await tables.create(OUTLIAR);
  await sit(page, tables, seat);
  await order(tables, seat, "end");
  await page.goto("#/history");
  await expect(rows(page)).toHaveText([/^OutliarEnded early/]);

  await tap(page, "Clear history");
  await tap(page, "Cancel");
  await expect(rows(page)).toHaveCount(1);
  await tap(page, "Clear history");
  await page.getByRole("dialog").getByRole("button", { name: "Clear history" }).click();
  await sit(page, tables, seat);
  await page.goto("#/history");
  await expect(page.getByText("No matches yet")).toBeVisible();
});

test("the rates are figures and a chart, and the oldest match makes way", async ({ page, tables }) => {
  const matches = Array.from({ length: 500 }, (_, number) => played(number, {}));
  matches[0] = played(0, { 1: "dealt_in", 2: "other" });
  matches[1] = played(1, { 1: "self_drawn", 2: "won" });
  await openWith(page, { "parlor.history.v1": JSON.stringify(matches) });
  await expect(shares(page)).toHaveText(["50% 2 of 4", "25% 1 of 4", "50% 1 of 2"]);
  await expect(page.getByRole("row", { name: "Hands 1–3" }).getByRole("cell")).toHaveText([
    "67%",
    "33%",
    "50%",
  ]);
  await expect(rows(page).first()).toContainText(
    /Place 2 of 4With <b>Bo<\/b>, Oolong, and JasmineJan \d, 2026.*\+3/,
  );

  const seat = await tables.create();
  await sit(page, tables, seat);
  const saved: { table: string }[] = JSON.parse((await savedText(page, "history.v1")) ?? "");
  expect([saved.length, saved[0]?.table, saved[499]?.table]).toEqual([500, seat.id, "old498"]);
});

test("damaged and newer storage is left as it is", async ({ page, tables }) => {
  const saved = { "history.v1": '[{"table":"cut', "hashes.v1": "[7]", "history.v2": "[]" };
  await openWith(
    page,
    Object.fromEntries(Object.entries(saved).map(([name, text]) => [`parlor.${name}`, text])),
  );
  await sit(page, tables, await tables.create());
  await page.goto("#/history");
  await expect(page.getByText("The saved history cannot be read")).toBeVisible();
  for (const [name, text] of Object.entries(saved)) expect(await savedText(page, name)).toBe(text);
});

test("a match opens through the eyes of the seat that played it", async ({ page }) => {
  await openWith(page, { "parlor.history.v1": JSON.stringify([{ ...played(1, { 1: "won" }), seat: 2 }]) });
  await expect(rows(page)).toHaveAttribute("href", "#/replay/old1/1?seat=2");
});
