import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { audit, auditSheet } from "./support/audit";
import { tap } from "./support/friends";
import { savedText } from "./support/history";
import { handOn } from "./support/screens";
import {
  guess,
  IMPROVING,
  kept,
  move,
  PRACTICE,
  playBadly,
  puzzleOf,
  TRAINING,
  verdict,
} from "./support/training";
import { layoutFaults } from "./support/yixing-layout";

test.use({ viewport: { width: 360, height: 640 } });

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const store = (page: Page, name: string, text: string) =>
  page.addInitScript(
    ([key, value]) => localStorage.setItem(key, localStorage[key] ?? value),
    [`parlor.${name}.v1`, text],
  );
const heading = (page: Page) => page.locator(".yg-cloth h1");

test("a puzzle is a link, and a wrong answer is set beside the best with the reason", async ({
  page,
  tables,
}) => {
  const { id, legal, best } = await puzzleOf(tables, { theme: "defence" });
  await page.goto(`./${PRACTICE}?puzzle=${id}。试试`);
  await expect(heading(page)).toHaveText("Defence");
  await expect(page.locator("[data-suggested], .yx-coach")).toHaveCount(0);
  await expect.poll(() => layoutFaults(page)).toEqual([]);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".yx-slot").last()).toBeFocused();
  await audit(page, "puzzle");
  await auditSheet(page, page.getByRole("button", { name: "Share this puzzle" }), () =>
    expect(page.locator(".share-url")).toHaveValue(new RegExp(`practice\\?puzzle=${id}$`)),
  );
  const [wrong] = legal.filter((action) => !best.includes(action));
  await move(page, wrong);
  await expect(verdict(page)).toHaveText("Not quite");
  await expect(page.locator(".yx-decision td .tile").first()).toHaveAttribute("data-tile", wrong.slice(-2));
  await expect(page.locator(".yx-decision > p")).toContainText(/The (better )?move/);
  await audit(page, "verdict");
  await tap(page, "Look again");
  await audit(page, "answered");

  await page.reload();
  await move(page, best[best.length - 1]);
  await expect(verdict(page)).toHaveText("Right!");
});

test("a link that was cut short says so", async ({ page, tables, expectedErrors }) => {
  expectedErrors.push(/status of 4/);
  const { id } = await puzzleOf(tables, { theme: "call" });
  await page.goto(`./${PRACTICE}?puzzle=${id.slice(0, -9)}`);
  await expect(page.getByText("Its link may have been cut short.")).toBeVisible();
  await audit(page, "cut short");
});

test("waits must all be named, and flowers counted", async ({ page, tables }) => {
  const waits = await puzzleOf(tables, { theme: "waits", grade: 3 });
  for (const [picked, said] of [
    [waits.best.slice(1), "Not quite"],
    [waits.best, "Right!"],
  ] as const) {
    await page.goto("about:blank");
    await page.goto(`./${PRACTICE}?puzzle=${waits.id}`);
    for (const wait of picked) await page.locator(`.yt-key:has([data-tile="${wait.slice(-2)}"])`).click();
    await audit(page, "waits");
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.getByRole("button", { name: "Check" })).toBeInViewport({ ratio: 1 });
    expect(await page.locator(".yg-counting").evaluate((all) => all.scrollHeight - all.clientHeight)).toBe(0);
    await page.setViewportSize({ width: 360, height: 640 });
    await tap(page, "Check");
    await expect(verdict(page)).toHaveText(said);
  }
  await audit(page, "the waits' answer");
  const flowers = await puzzleOf(tables, { theme: "flowers" });
  await page.goto(`./${PRACTICE}?puzzle=${flowers.id}`);
  await audit(page, "flowers");
  await page.getByRole("button", { name: String(flowers.bill?.flowers), exact: true }).dblclick();
  await expect(verdict(page)).toHaveText("Right!");
  await expect(page.locator(".yx-bill")).toBeVisible();
});

test("puzzles follow the learner's level and house rules, and the next needs no network", async ({
  page,
  tables,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await store(page, "choices", '{"yixing":{"options":{"min_discard":5}}}');
  await store(page, "training-skills", '[{"theme":"widest","level":1.75,"asked":3,"right":3}]');
  const [replies, grades] = [[], []] as [{ id: string }[], number[]];
  page.on("response", async (response) => {
    if (!response.url().endsWith("/puzzle")) return;
    grades.push(response.request().postDataJSON().grade);
    replies.push(...[await response.json()].filter(Boolean));
  });
  await page.goto(`./${PRACTICE}?theme=widest`);
  await expect.poll(() => replies.length, { timeout: 20_000 }).toBe(4);
  const first = await puzzleOf(tables, { id: replies[0].id });
  expect(first.options).toEqual({ min_discard: 5 });
  await move(page, first.best[0]);
  await tap(page, "Next");
  await expect.poll(() => replies.length, { timeout: 20_000 }).toBe(5);
  expect([grades[0], grades[grades.length - 1]]).toEqual([1, 2]);
  await context.setOffline(true);
  for (let count = 0; count < 4; count++) {
    await guess(page);
    await tap(page, "Next");
  }
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  await context.setOffline(false);
  await tap(page, "Try again");
  await expect(heading(page)).toHaveText("Widest discard");
  expect((await kept(page, "skills"))[0].asked).toBe(8);
});

test("a review's mistakes are tried again, with their answers hidden", async ({ page }) => {
  await page.goto("./");
  await page.locator("input[type=file]").setInputFiles("tests/testdata/yixing-blunder.json");
  await tap(page, "Review");
  const again = page.getByRole("button", { name: /^Try again/ });
  await expect(again).toBeVisible({ timeout: 20_000 });
  await expect(page.locator(".yx-decision[data-mistake=true] table")).toHaveCount(0);
  await again.click();
  await expect(page.locator(".yx-wall")).toHaveText("80 left");
  await move(page, "discard 3m");
  await expect(verdict(page)).toHaveText("Not quite");
  await tap(page, "Next");
  await expect(page.getByRole("heading", { name: "0 of 1 right" })).toBeVisible();
  await link(page, "Back to the review").click();
  await expect(again).toBeVisible({ timeout: 20_000 });
});

test("a review ranks its mistakes by cost, and each is asked again", async ({ page }) => {
  test.slow();
  await page.goto("./");
  await page.locator("input[type=file]").setInputFiles("tests/testdata/yixing-careless.json");
  await tap(page, "Review");
  const again = page.getByRole("button", { name: /^Try again/ });
  await expect(again).toBeVisible({ timeout: 40_000 });
  const shown = await page.locator(".yx-decision[data-mistake=true] header b").allTextContents();
  const costs = shown.map((text) => Number(text.match(/[\d.]+/)?.[0]));
  expect(new Set(costs).size).toBeGreaterThan(2);
  expect(costs).toEqual([...costs].sort((a, b) => b - a));
  await again.click();
  for (const _ of costs) {
    await guess(page);
    await tap(page, "Next");
  }
  await expect(page.getByRole("heading", { name: `of ${costs.length} right` })).toBeVisible();
});

test("a whole match is reviewed, and played on from any moment for nothing", async ({ page, tables }) => {
  test.slow();
  const { id } = await playBadly(page, tables, 2);
  await page.goto(`./#/replay/${id}?study=true&seat=0`);
  await page.getByRole("radio", { name: "Whole match" }).check();
  await expect(page.locator(".yx-review progress")).toHaveAttribute("max", "2");
  const later = page.locator(".yx-decision[data-mistake=true]", { hasText: "Hand 2" }).first();
  await later.getByRole("button").click({ timeout: 40_000 });
  await expect(page.locator(".replay")).toHaveAttribute("data-deal", "2");
  const [hand, history] = [await handOn(page), await savedText(page, "history.v1")];

  await tap(page, "Replay menu");
  await tap(page, "Play on from here as Mei");
  await expect(heading(page)).toHaveText("Practice");
  await expect.poll(() => handOn(page)).toEqual(hand);
  await audit(page, "playing on");
  await page.locator("[data-suggested]").press("Enter", { delay: 400 });
  await expect.poll(() => handOn(page)).not.toEqual(hand);
  await page.reload();
  await expect(page.locator("[data-suggested], .yx-outcome").first()).toBeVisible();
  expect(await handOn(page)).not.toEqual(hand);
  await page.locator(".yg-strip").getByRole("button", { name: "Start over" }).click();
  await expect.poll(() => handOn(page)).toEqual(hand);
  expect(await savedText(page, "history.v1")).toBe(history);
});

test("finished hands give progress, and their mistakes come back when they are due", async ({
  page,
  tables,
}) => {
  test.slow();
  await playBadly(page, tables, 3);
  await page.goto(`./${TRAINING}`);
  await expect(page.locator(".yg-figure")).toContainText("in your last 3 hands", { timeout: 60_000 });
  const all = await kept(page, "mistakes");
  await link(page, /Your mistakes/).click();
  await guess(page);
  const [asked] = await kept(page, "mistakes");
  expect(asked.cost).toBe(Math.max(...all.map(({ cost }: { cost: number }) => cost)));
  expect(asked.due).toBeGreaterThan(Date.now());
  await page.goto(`./${TRAINING}`);
  await expect(link(page, /Your mistakes/)).toContainText(`${all.length - 1} are ready`);
  await page.clock.setFixedTime(asked.due);
  await page.reload();
  await expect(link(page, /Your mistakes/)).toContainText(`${all.length} are ready`);
  expect(await kept(page, "hands")).toHaveLength(3);

  await tap(page, "Clear training");
  await page.locator("dialog").getByRole("button", { name: "Clear training" }).click();
  await page.reload();
  await expect(page.getByText("Finish 3 more hands")).toBeVisible();
});

test("progress shows a trend, and leads to the weakest theme", async ({ page }) => {
  await store(page, "training-hands", JSON.stringify(IMPROVING));
  await page.goto("./");
  await link(page, "Training").click();
  await expect(page.locator(".chart-band")).toBeVisible();
  await expect(page.locator(".yg-ladder li")).toHaveText([/Random/, /Easy/, /You/, /Normal/, /Hard/]);
  await audit(page, "training");
  await link(page, "Practise: Defence").click();
  await expect(heading(page)).toHaveText("Defence", { timeout: 20_000 });
});

test("damaged training is left alone until it is cleared, and full storage is told", async ({ page }) => {
  await store(page, "training-skills", '[{"theme":');
  await page.goto(`./${PRACTICE}?theme=flowers`);
  await guess(page);
  await page.goto(`./${TRAINING}`);
  await expect(page.locator("p[role=alert]")).toContainText("cannot be read");
  await expect(link(page, /Count the flowers/)).toContainText("of 1 right");
  expect(await savedText(page, "training-skills.v1")).toBe('[{"theme":');
  await tap(page, "Clear the damaged part");
  await page.locator("dialog").getByRole("button", { name: "Clear the damaged part" }).click();
  await expect(page.locator("p[role=alert]")).toHaveCount(0);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await link(page, /Count the flowers/).click();
  await guess(page);
  await page.goto(`./${TRAINING}`);
  await expect(page.locator("p[role=alert]")).toContainText("cannot save");
  await expect(link(page, /Count the flowers/)).toContainText("of 1 right");
});

test("a newcomer is led through a first hand, and through what Yixing adds", async ({ page }) => {
  test.slow();
  const follow = async (moves: string[]) => {
    for (const action of moves) {
      await expect(page.locator("[data-suggested]")).toHaveCount(1, { timeout: 20_000 });
      await expect.poll(() => layoutFaults(page)).toEqual([]);
      await move(page, action);
    }
  };
  await page.goto("./#/new/yixing");
  await link(page, "Your first hand").click();
  await audit(page, "introduction");
  await tap(page, "Sit down");
  await audit(page, "lesson");
  await move(page, "discard 9s");
  await expect(page.locator(".toast")).toContainText("Not this time");
  await follow(["discard 4z", "pung 7z"]);
  await expect(page.locator(".yg-words")).toContainText("lies face up");
  await page.reload();
  await follow(["discard 9p", "chow 123m", "discard 8m", "discard 6z", "win"]);
  await expect(page.locator(".yg-words")).toContainText("You won!");
  await link(page, "What Yixing adds").click({ timeout: 20_000 });
  await tap(page, "Sit down");
  await follow(["chow 345p", "discard 9m", "win"]);
  await link(page, "Play for real").waitFor();
  await audit(page, "the last lesson's end");
  await link(page, "Play for real").click({ timeout: 20_000 });
  await expect(page.getByRole("button", { name: "Start the game" })).toBeVisible();
  await expect(link(page, "Your first hand")).toHaveCount(0);
});
