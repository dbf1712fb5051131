import type { Locator, Page } from "@playwright/test";
import { PERSON_FACES } from "../src/kit/seats/casting";
import { expect } from "./support";
import { auditSheet } from "./support/audit";
import { chooseInMenu, isOver, order, playTogether, tap, test } from "./support/friends";
import { button, test as offline, openStart } from "./support/offline";

const animalsIn = (part: Locator) =>
  part.locator("[data-animal]").evaluateAll((faces) => faces.map((face) => face.getAttribute("data-animal")));

const expectAnimals = (page: Page, part: string, animals: string[]) =>
  expect.poll(() => animalsIn(page.locator(part))).toEqual(animals);

async function choose(page: Page, animal: string, opener = "Your face") {
  await tap(page, opener);
  await tap(page, animal);
  await expect(page.locator(".face-choices")).toBeHidden();
}

test("the page draws the very faces that the server offers", async ({ tables }) => {
  const refusal = await order(tables, await tables.create(), "face", { face: "unicorn" }).catch(String);
  expect(refusal).toContain(`"bad_face","message":"a face is one of ${PERSON_FACES.join(", ")}, not`);
});

test("a face is chosen beside the name, remembered, and changed at the table", async ({ page }) => {
  await page.goto("./#/new/yixing");
  await auditSheet(page, button(page, "Your face"));
  await choose(page, "Dragon");
  await page.reload();
  await tap(page, "Start the game");
  await chooseInMenu(page, "Players");
  await expectAnimals(page, ".player-list", ["dragon", "penguin", "chick", "frog"]);
  await choose(page, "Pig");
  await expectAnimals(page, ".player-list", ["pig", "penguin", "chick", "frog"]);
  await page.goto("./#/new/outliar");
  await expectAnimals(page, ".start", ["pig"]);
});

test("a guest cannot have the host's face, and everyone sees theirs", async ({
  page,
  phone,
  tables,
  server,
}) => {
  const mei = await tables.create({ seats: ["human", "human", "greedy", "greedy"], autostart: false });
  const screen = await phone();
  await screen.goto(`${server.url}#/stage/${mei.id}`);
  await page.goto(`./#/t/${mei.id}`);
  await expectAnimals(page, ".face-button", ["rabbit"]);
  await tap(page, "Your face");
  await expect(button(page, "Tiger, taken by Mei")).toBeDisabled();
  await tap(page, "Goat");
  await tap(page, "Take a seat");
  await expectAnimals(screen, ".stage-seated", ["tiger", "goat", "penguin", "chick"]);

  await page.locator(".lobby-seat[data-own=true]").click();
  await choose(page, "Ox");
  await order(tables, mei, "seats", { seat: 1, swap_with: 3 });
  await expectAnimals(page, ".seat-grid > ol", ["tiger", "penguin", "chick", "ox"]);
  await expectAnimals(screen, ".stage-seated", ["tiger", "penguin", "chick", "ox"]);
});

test("the standings and a replay show the chosen face", async ({ page, tables }) => {
  const seats = ["human", "greedy", "greedy", "greedy"];
  const mei = await tables.create({
    game: "disland",
    seats,
    options: { games: 1, turns: 3 },
    autostart: false,
  });
  await order(tables, mei, "face", { face: "monkey" });
  await order(tables, mei, "start");
  await playTogether(tables, [mei], isOver);
  for (const screen of ["stage", "replay"]) {
    await page.goto(`./#/${screen}/${mei.id}`);
    await expect(page.locator(`.${screen} [data-face-of="0"]`).first()).toHaveAttribute(
      "data-animal",
      "monkey",
    );
  }
});

offline("people who share a device each have a face", async ({ page, file }) => {
  await openStart(page, `${file}#/pass/outliar`);
  await expectAnimals(page, ".start", ["tiger", "rabbit"]);
  await choose(page, "Snake", "Face for person 1");
  await tap(page, "Face for person 2");
  await expect(button(page, "Snake, taken by Player 1")).toBeDisabled();
  await tap(page, "Horse");
  await tap(page, "Start the game");
  await expectAnimals(page, ".party-cover", ["snake"]);
  await page.reload();
  await tap(page, "I am Player 1");
  await chooseInMenu(page, "Players");
  await expect
    .poll(async () => (await animalsIn(page.locator(".player-list"))).slice(0, 3))
    .toEqual(["snake", "horse", "penguin"]);
});
