import type { Page } from "@playwright/test";
import type { Board as Island } from "../src/games/disland/wire.gen";
import type { Board } from "../src/games/outliar/wire.gen";
import { expect, test } from "./support";
import { OUTLIAR, playOut, recordOf } from "./support/history";

test.use({ viewport: { width: 1280, height: 800 } });

const cells = (page: Page, row: string) => page.getByRole("row", { name: row }).getByRole("cell");

test("Outliar's chart gives each seat's belief, and leads to each round", async ({ page, tables }) => {
  const seat = await tables.create({
    ...OUTLIAR,
    seats: ["human", "normal", "normal", "normal"],
    options: { games: 1 },
  });
  await playOut(tables, seat);
  const { secrets, round } = (await tables.snapshot(seat)).view as Board;
  const record = await recordOf(tables, seat);
  const beliefs = await tables.call<number[][]>("records/summaries?deal=1", record);
  await page.goto(`#/replay/${seat.id}/1?study=true`);
  await expect(cells(page, "At the deal")).toHaveText(Array(4).fill("25%"));
  await expect(cells(page, `After round ${round}`)).toHaveText(
    beliefs.map((each) => `${Math.round((each[round] ?? 0) * 100)}%`),
  );
  await expect(page.locator(".chart-key button").nth(secrets?.outliar ?? -1)).toContainText("The outliar");

  const plot = page.locator(".chart-plot");
  const width = (await plot.boundingBox())?.width ?? 0;
  await plot.click({ position: { x: width - 1, y: 20 } });
  await expect(page.locator(".replay")).toHaveAttribute("data-step", `${record.deals[0]?.steps.length}`);
  for (const key of ["Home", "ArrowRight", "Enter"]) await plot.press(key);
  await expect(page.locator(".replay-room")).toContainText(/Round 1(?!\d)/);
  await expect(page.locator(".replay")).not.toHaveAttribute("data-step", "1");
});

test("D-Island's chart gives lives and alliances, and leads to each turn", async ({ page, tables }) => {
  const seat = await tables.create({
    game: "disland",
    seats: ["human", ...Array(7).fill("greedy")],
    options: { games: 1 },
  });
  await playOut(tables, seat);
  const { outcome, turn, players } = (await tables.snapshot(seat)).view as Island;
  await page.goto(`#/replay/${seat.id}/1?study=true`);
  await expect(cells(page, `After turn ${turn}`)).toHaveText(players.map(({ lives }) => `${lives}`));
  await expect(cells(page, "After the penalties")).toHaveText(
    outcome?.players.map(({ lives_left }) => `${lives_left}`) ?? [],
  );

  const allied = page.locator(".di-alliances-by-turn button").first();
  await allied.click();
  await expect(page.locator(".replay-room")).toContainText(
    new RegExp(`${await allied.locator("b").innerText()}/`),
  );
});
