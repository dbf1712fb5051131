import { WEAPONS } from "../src/games/disland/pieces/kinds";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { stopClock } from "./support/clock";
import {
  ASKINGS,
  answer,
  boardOf,
  castAway,
  cell,
  reply,
  stageIsland,
  tapAll,
} from "./support/disland-table";

test("every prompt says what it wants, and is answered by tapping", async ({ page, tables }) => {
  const { sent, put } = await stageIsland(page, tables, 4);
  expect(new Set(ASKINGS.map(({ ask }) => ask)).size).toBe(15);
  for (const asking of ASKINGS) {
    put(asking);
    await expect(page.locator(".di-dock h2")).toContainText(asking.says);
    if (["mutate", "hand", "attack", "boost"].includes(asking.ask)) await audit(page, asking.sends);
    await tapAll(page, ...(asking.taps ?? []), reply(asking.sends));
    await expect.poll(() => sent.splice(0)).toEqual([asking.sends]);
  }
});

test("without colour, an animal tells pieces apart, and words say who must act", async ({ page, tables }) => {
  const seats = await castAway(tables, 8);
  await tables.open(page, seats[0]);
  const animalsOn = (selector: string) =>
    page
      .locator(`${selector} [data-animal]`)
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.faceOf, dataset.animal]).sort());
  await expect(page.locator(".di-piece")).toHaveCount(8);
  const pieces = await animalsOn(".di-piece");
  expect(new Set(pieces.map(([, animal]) => animal)).size).toBe(8);
  expect(await animalsOn(".di-plate")).toEqual(pieces);
  await expect(page.locator(".di-dock")).toContainText("Choose your action");
  for (const seat of [seats[0], ...seats.slice(2)]) await answer(tables, seat, "play move");
  await expect(page.locator(".di-dock")).toContainText("Waiting for Ren");
});

test("a weapon with no goal shows none", async ({ page, tables }) => {
  const copies = WEAPONS.map((weapon) => [`${weapon}_copies`, weapon === "molotov" ? 3 : 0]);
  const [seat] = await castAway(tables, 3, Object.fromEntries(copies));
  await tables.open(page, seat);
  await expect(page.locator("[data-secret=weapon] small")).toHaveText(["Damage 0/3"]);
});

test("a blow too small to share says who takes it, and why", async ({ page, tables }) => {
  const { put } = await stageIsland(page, tables, 4);
  const blow = { kind: "harmed", why: "remainder", seat: 0, other: 2, cell: 0 } as const;
  put(ASKINGS[0], { ...blow, amount: 3 });
  await expect(page.locator(".di-story")).toContainText("too little to share, so Mei takes it");
  put(ASKINGS[0], { ...blow, amount: 1 });
  await expect(page.locator(".di-story")).toContainText("Mei, as leader, takes the odd 1.");
});

test("a keyboard picks a cell by its name, and then confirms it", async ({ page, tables }) => {
  const { sent, put } = await stageIsland(page, tables, 4);
  for (const asking of ASKINGS.filter(({ ask }) => ask === "move")) put(asking);
  const centre = page.locator(cell(0));
  await expect(centre).toHaveAccessibleName("Row 3, cell 3; the centre; Mei; Ren; Aki; Alexandria Wu");
  const focused = page.locator(".di-target:focus");
  await page.locator(".di-dock h2").press("ArrowUp");
  await expect(focused).toHaveCount(1);
  await centre.press("ArrowRight");
  await expect(focused).toHaveAccessibleName("Row 3, cell 4");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(centre).toHaveAttribute("aria-pressed", "true");
  expect(sent).toEqual([]);
  await centre.press("Enter");
  await expect.poll(() => sent).toEqual(["move 0"]);
});

for (const [ask, name, action] of [
  ["mutate", "Keep my mutation card", "pass"],
  ["part", "Keep my alliances", "keep"],
]) {
  test(`"${name}" answers by itself until it is switched off`, async ({ page, tables }) => {
    const { sent, put } = await stageIsland(page, tables, 4);
    const [asking] = ASKINGS.filter((each) => each.ask === ask);
    await page.clock.install();
    put(asking);
    await page.getByRole("button", { name: "Always keep" }).click();
    await expect.poll(() => sent).toEqual([action]);

    await stopClock(page);
    put(asking);
    await expect(page.locator(".di-dock")).toContainText("Keeping your");
    await page.clock.runFor(800);
    expect(sent, "no sooner than a person would").toEqual([action]);
    await page.clock.resume();
    await expect.poll(() => sent).toEqual([action, action]);

    await page.getByRole("switch", { name, checked: true }).click();
    await expect(page.getByRole("switch", { name })).toBeHidden();
    put(asking);
    await expect(page.locator(reply(action))).toBeVisible();
    await page.clock.runFor(3000);
    await expect(page.locator(reply(action))).toBeVisible();
    expect(sent).toHaveLength(2);
  });
}

test("secrets can be hidden from a neighbour, and a spectator has none", async ({
  page,
  tables,
  browser,
  server,
}) => {
  const [mei] = await castAway(tables, 3);
  await tables.open(page, mei);
  const weapon = page.locator('[data-secret="weapon"]');
  await expect(weapon).toContainText(/Damage 0\/\d/);
  await weapon.click();
  await expect(page.getByRole("dialog")).toContainText(/you would pay \d li/);
  await page.getByRole("switch", { name: "Hide these on the table" }).click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".di-secrets")).toHaveText("WeaponTap to seeMutation cardTap to see");

  const spectator = await browser.newPage({ locale: "en-GB" });
  await spectator.goto(`${server.url}#/t/${mei.id}`);
  await expect(spectator.locator(".di-dock")).toContainText("You are watching.");
  await expect(spectator.locator(".di-secrets")).toHaveCount(0);
  await spectator.close();
});

test("an abandoned game shows every weapon, and no winner", async ({ page, tables }) => {
  const [mei] = await castAway(tables, 3);
  await tables.open(page, mei);
  await answer(tables, mei, "play move");
  await tables.call(`tables/${mei.id}/end`, {}, mei.token);
  await expect(page.locator(".di-ending")).toContainText("Nobody won.");
  for (const [seat, { weapon }] of boardOf(await tables.snapshot(mei)).players.entries()) {
    expect(weapon).not.toBe("");
    await expect(page.locator(`[data-seat="${seat}"] .dp-card`)).toHaveAttribute("data-card", weapon);
  }
});
