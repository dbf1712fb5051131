import { expect, test } from "./support";
import { handOn, heldSeat, menuButton, playUntil, reachDiscard } from "./support/screens";

test("the menu's settings and rules open over the game", async ({ page, tables }) => {
  const seat = await tables.create();
  await reachDiscard(tables, seat);
  await tables.open(page, seat);
  await menuButton(page).click();
  const hand = await handOn(page);
  await page.getByRole("switch", { name: "Sound" }).click();
  await page.getByRole("switch", { name: "Discard with one tap" }).click();
  await page.getByRole("button", { name: "Rules", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Worked examples" })).toBeAttached();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(menuButton(page)).toBeFocused();
  expect(await handOn(page)).toEqual(hand);

  await page.reload();
  await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "true");
  await menuButton(page).click();
  await expect(page.getByRole("switch", { name: "Discard with one tap" })).toBeChecked();
});

test("a bot never takes a person's name", async ({ page, tables }) => {
  await tables.open(page, await tables.create({}, "Oolong"));
  await menuButton(page).click();
  await page.getByRole("button", { name: "Players" }).click();
  await expect(page.locator(".player-name")).toHaveText(["Oolong", "Jasmine", "Matcha", "Pekoe"]);
});

test("alone with bots, play again starts a new match at the same table", async ({ page, tables }) => {
  const seat = await tables.create({ options: { hands: 1, min_discard: 5 } });
  const { options } = await playUntil(tables, seat, ({ status }) => status === "over");
  await tables.open(page, seat);
  await expect.poll(() => heldSeat(page)).toMatchObject({ over: true });
  await page.getByRole("button", { name: "Play again" }).click();
  await expect.poll(() => heldSeat(page)).toMatchObject({ id: seat.id, over: false });
  expect(await tables.snapshot(seat)).toMatchObject({ status: "playing", match: 2, options });
});

test("a visitor can take the free seat of a waiting table", async ({ page, tables }) => {
  const { id } = await tables.create({ seats: ["human", "human", "greedy", "greedy"] });
  await page.goto(`#/t/${id}`);
  await page.getByRole("textbox", { name: "Your name" }).fill("Ren");
  await page.getByRole("button", { name: "Take a seat" }).click();
  await expect(page.getByRole("group", { name: "Your hand" })).toBeVisible();
  expect((await tables.snapshot({ id })).seats[1].name).toBe("Ren");
});
