import type { Page } from "@playwright/test";
import type { Board, Choice, Hint } from "../src/games/yixing/wire.gen";
import { expect, type Seat, test } from "./support";
import { skipBrief } from "./support/briefed";
import { scripted } from "./support/scripted";
import type { Tables } from "./support/tables";
import { layoutFaults } from "./support/yixing-layout";
import { claims } from "./support/yixing-scenes";

test.use({
  hasTouch: true,
  viewport: { width: 320, height: 568 },
});

const hintFor = (tables: Tables, { id, token }: Seat) =>
  tables.call<Hint>(`tables/${id}/hint`, undefined, token);
const strip = (page: Page) => page.locator(".yx-coach");
const slotOf = (page: Page, action: string) =>
  page.locator(`.yx-slot:has([data-tile="${action.split(" ")[1]}"])`).last();

/** Answers as `pick` says, until it gives no answer or the match is over. */
async function play(tables: Tables, seat: Seat, pick: (hint: Hint) => string | undefined) {
  for (;;) {
    const { status, prompt } = await tables.snapshot(seat);
    if (status === "over") return;
    if (!prompt) continue;
    // A rival's stronger claim can close the prompt at any moment.
    const hint: Hint | null = await hintFor(tables, seat);
    if (!hint || !prompt.legal.includes(hint.suggestion)) continue;
    const action = pick(hint);
    if (!action) return;
    await tables.act(seat, prompt.id, action).catch((error) => expect(String(error)).toContain(": 409 "));
  }
}

/** A seat that has only discards to choose from. */
async function seatToDiscard(tables: Tables) {
  for (;;) {
    const seat = await tables.create({ options: { hands: 1 } });
    await play(tables, seat, ({ choices, suggestion }) =>
      choices.length > 1 && choices.every(({ action }) => action.startsWith("discard"))
        ? undefined
        : suggestion,
    );
    const { prompt } = await tables.snapshot(seat);
    if (prompt) return { seat, prompt, hint: await hintFor(tables, seat) };
  }
}

test("a hint marks a legal move, follows the selected tile and values every action", async ({
  page,
  tables,
}) => {
  const { seat, prompt, hint } = await seatToDiscard(tables);
  await tables.open(page, seat);
  expect(prompt.legal).toContain(hint.suggestion);
  await expect(slotOf(page, hint.suggestion)).toHaveAttribute("data-suggested");
  await expect(page.locator("[data-suggested]")).toHaveCount(1);

  const worst = hint.choices[hint.choices.length - 1] as Choice;
  await slotOf(page, worst.action).tap();
  await expect(strip(page).locator(".yx-move .tile")).toHaveAttribute("data-tile", worst.action.slice(-2));
  await expect(strip(page)).toContainText(`${worst.prospect.unseen} unseen`);

  const hand = await page.locator(".yx-hand").boundingBox();
  await strip(page).getByRole("button").tap();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(prompt.legal.length);
  await page.getByRole("button", { name: "Hide the coach" }).tap();
  await expect(page.locator(".yx-coach, [data-suggested]")).toHaveCount(0);
  expect(await page.locator(".yx-hand").boundingBox()).toEqual(hand);

  await page.reload();
  await page.getByRole("button", { name: "Menu" }).tap();
  await expect(strip(page)).toHaveCount(0);
  await page.getByRole("switch", { name: "Show the coach" }).tap();
  await expect(page.locator("[data-suggested]")).toHaveCount(1);
});

test("a hint ends with its prompt, even while the next one is slow", async ({ page, tables }) => {
  const { seat, prompt, hint } = await seatToDiscard(tables);
  await tables.open(page, seat);
  await expect(page.locator("[data-suggested]")).toHaveCount(1);
  await page.route("**/hint", () => {});
  // The suggested tile stays in the hand, so the old advice would still be legal.
  await tables.act(seat, prompt.id, hint.choices[1]?.action ?? "");
  await play(tables, seat, ({ choices }) => choices.find(({ action }) => action === "pass")?.action);
  const next = (await tables.snapshot(seat)).view as Board;
  await expect(page.locator(".yx-wall")).toHaveText(`${next.tiles_left} left`);
  await expect(page.locator("[data-asked=true], .yx-claim, .yx-outcome-body").first()).toBeVisible();
  // At once: waiting would let the slow request time out, which clears the hint too.
  expect(await page.locator("[data-suggested], .yx-distance").count()).toBe(0);
});

test("among people there is no coach until the host allows it, and guests see which", async ({
  page,
  tables,
}) => {
  const seats = ["human", "human", "greedy", "greedy"];
  const host = await tables.create({ seats, autostart: false });
  await tables.open(page, await tables.join(host.id, "Bo"));
  await expect(page.getByText("Not allowed", { exact: true })).toBeVisible();
  await tables.call(`tables/${host.id}/settings`, { coach: true }, host.token);
  await expect(page.getByText("Allowed for everyone")).toBeVisible();

  const seat = await tables.create({ seats });
  await tables.join(seat.id, "Bo");
  await tables.open(page, seat);
  await expect(page.locator(".yx-slot").first()).toBeVisible();
  await expect(strip(page)).toHaveCount(0);
  await expect(hintFor(tables, seat)).rejects.toThrow(/403.*no_coach/);
});

test("the start screen can turn the coach off", async ({ page }) => {
  await page.goto("./#/new/yixing");
  await page.getByRole("switch", { name: "Coach", checked: true }).tap();
  await page.getByRole("button", { name: "Start the game" }).tap();
  await expect(page.locator(".yx-slot").first()).toBeVisible();
  await expect(strip(page)).toHaveCount(0);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
] as const) {
  test(`the coach moves no button on a crowded table at ${width}x${height}`, async ({ page }) => {
    const prospect = { shanten: 2, improving: [], unseen: 0, waits: [], concealed: false };
    await page.route("**/hint", (route) =>
      route.fulfill({ json: { prospect, suggestion: "pass", choices: [] } }),
    );
    await skipBrief(page, "yixing");
    await page.setViewportSize({ width, height });
    const scene = claims();
    for (const [at, seat] of (scene.view as Board).seats.entries())
      seat.flowers = seat.flowers.splice(2 * at, 2);
    const table = await scripted(page, scene);
    const boxes = () =>
      page
        .locator(".yx-claim, .yx-slot")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    await expect.poll(() => layoutFaults(page)).toEqual([]);
    const without = await boxes();
    await table.show({ ...scene, coach: true });
    await expect(page.locator("[data-action=pass]")).toHaveAttribute("data-suggested");
    await expect.poll(boxes).toEqual(without);
    await expect.poll(() => layoutFaults(page)).toEqual([]);
  });
}

// The coach played this hand for seat 0, but for one discard that wrecks it.
const BLUNDER = { file: "tests/testdata/yixing-blunder.json", tile: "3m", left: 80 };

test("a planted blunder ranks first in the review, and a tap shows its moment", async ({ page }) => {
  const { file, tile, left } = BLUNDER;
  await page.goto("./");
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("button", { name: "Replay menu" }).tap();
  await page.getByRole("button", { name: "Review" }).tap();
  const first = page.locator(".yx-decision").first();
  await expect(first).toHaveAttribute("data-mistake", "true", { timeout: 15_000 });
  await page.getByRole("switch", { name: "Show the answers" }).tap();
  await expect(first.locator("td .tile").first()).toHaveAttribute("data-tile", tile);

  await page.locator(".yx-review .choice label").nth(1).tap();
  await expect(page.locator(".yx-review [role=status]")).toBeVisible({ timeout: 15_000 });
  await page.locator(".yx-review .choice label").first().tap();
  await first.getByRole("button", { name: `See it at ${left} tiles left` }).tap();
  await expect(page.locator(".yx-wall")).toHaveText(`${left} left`);
  await expect(slotOf(page, `discard ${tile}`)).toBeVisible();
});
