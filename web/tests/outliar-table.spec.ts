import { expect } from "./support";
import { order, tap, test } from "./support/friends";
import { boardOf, cardsIn, choice, playRound, seatPeople, sitDown } from "./support/outliar";
import { menuButton } from "./support/screens";

test("the suspect is in the page only while the button is held", async ({ page, tables }) => {
  const [mei] = await seatPeople(tables, 4);
  await sitDown(tables, page, mei);
  const seat = String(boardOf(await tables.snapshot(mei)).suspect);
  const suspect = page.locator("[data-suspect]");
  const button = page.locator(".ol-suspect");
  const ways = [
    [() => page.mouse.down(), () => page.mouse.up()],
    [() => page.keyboard.down("Space"), () => page.keyboard.up("Space")],
    [() => button.dispatchEvent("click"), () => button.dispatchEvent("click")],
    [() => page.mouse.down(), () => button.dispatchEvent("visibilitychange")],
  ];
  await button.hover();
  await expect(suspect).toHaveCount(0);
  for (const [hold, release] of ways) {
    await hold();
    await expect(suspect).toHaveAttribute("data-suspect", seat);
    await release();
    await expect(suspect).toHaveCount(0);
  }
});

test("the menu keeps the suspect shown, and hides every private card", async ({ page, tables }) => {
  const seats = await seatPeople(tables, 4);
  await playRound(tables, seats, ["peek", "trade", "peek", "peek"]);
  await sitDown(tables, page, seats[0]);
  await menuButton(page).click();
  await page.getByRole("switch", { name: "Keep my suspect shown" }).click();
  await page.getByRole("switch", { name: "Hide my cards" }).click();
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-suspect]")).toBeVisible();
  expect(new Set(await cardsIn(page, ".ol-table"))).toEqual(new Set([""]));
  await page.getByRole("button", { name: "Hold to see your cards" }).hover();
  await page.mouse.down();
  const { hand, log } = boardOf(await tables.snapshot(seats[0]));
  await expect.poll(() => cardsIn(page, ".ol-hand")).toEqual(hand);
  expect(await cardsIn(page, '[data-seat="1"]')).toEqual(log[0].moves[0].seen);
});

test("detonating asks first, and says what it means", async ({ page, tables }) => {
  const [mei] = await seatPeople(tables, 4);
  await sitDown(tables, page, mei);
  const sealed = async () => boardOf(await tables.snapshot(mei)).sealed;
  await choice(page, "detonate").click();
  await expect(page.getByRole("dialog")).toContainText("the outliar wins, whoever that is");
  await tap(page, "Not yet");
  expect(await sealed()).toBe("");
  await choice(page, "detonate").click();
  await tap(page, "Yes, detonate");
  await expect.poll(sealed).toBe("detonate");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the outliar's screen has the same form as an insider's", async ({ phone, tables }) => {
  const forms = new Set<string>();
  for (const seat of await seatPeople(tables, 4)) {
    const page = await phone();
    await sitDown(tables, page, seat);
    await page.locator(".ol-suspect").hover();
    await page.mouse.down();
    await expect(page.locator("[data-suspect]")).toBeVisible();
    const form = await page.locator(".ol-table").evaluate((table) => {
      const copy = table.cloneNode(true) as Element;
      // What rightly differs: the cards, the suspect's name, who is here and which seat is the viewer's.
      for (const part of copy.querySelectorAll(".ol-card, [data-suspect], .ol-badge, .ol-holding"))
        part.replaceWith("*");
      return copy.innerHTML.replace(/ data-mine="\w+"/g, "");
    });
    forms.add(form);
  }
  expect(forms.size).toBe(1);
});

test("own colour first is explained when it binds", async ({ page, tables }) => {
  const bound = async () => {
    for (;;) {
      const seats = await seatPeople(tables, 7);
      const { hand } = boardOf(await tables.snapshot(seats[0]));
      if (hand.includes("c0") && new Set(hand).size > 1) return seats;
    }
  };
  const seats = await bound();
  await sitDown(tables, page, seats[0]);
  await playRound(tables, seats, ["swap"], async (seat, action, prompt) => {
    if (seat.seat > 0 || !action.startsWith("give")) return tables.act(seat, prompt, action);
    await expect(page.getByText("Own colour first")).toBeVisible();
    expect(new Set(await cardsIn(page, '[aria-disabled="false"]'))).toEqual(new Set(["c0"]));
    await choice(page, action).click();
  });
  await tap(page, "All that you have seen");
  await expect(page.getByRole("dialog")).toContainText("You swapped at place 1");
  expect((await cardsIn(page, ".ol-log"))[0]).toBe("c0");
});

test("a spectator sees no secret until the game is abandoned", async ({ page, tables }) => {
  const seats = await seatPeople(tables, 4);
  await playRound(tables, seats, ["peek"]);
  await page.goto(`/#/t/${seats[0].id}`);
  await expect(page.getByText("Ren peeked at Mei")).toBeVisible();
  await expect(page.locator('.ol-suspect, [data-action], [data-card]:not([data-card=""])')).toHaveCount(0);
  await order(tables, seats[0], "end");
  await expect(page.locator(".ol-ending")).toContainText("Nobody won.");
  await expect(page.locator('[data-outliar="true"]')).toHaveCount(1);
  await expect(page.locator('.ol-ending th [data-card]:not([data-card=""])')).toHaveCount(12);
});

test("without colour, a symbol and a number tell seats apart, and words say who must act", async ({
  page,
  tables,
}) => {
  const seats = await seatPeople(tables, 7);
  for (const seat of seats.slice(2))
    await tables.act(seat, (await tables.snapshot(seat)).prompt?.id ?? 0, "peek");
  await sitDown(tables, page, seats[0]);
  const marks = page.locator(".ol-seat .seat-mark");
  await expect(marks).toHaveText(["1", "2", "3", "4", "5", "6", "7"]);
  const symbols = await marks.locator("path").evaluateAll((all) => all.map((each) => each.getAttribute("d")));
  expect(new Set(symbols).size).toBe(7);
  await expect(page.locator(".ol-dock")).toContainText("Choose your action");
  await choice(page, "peek").click();
  await expect(page.locator(".ol-dock")).toContainText("Waiting for Ren");
});

test("a spectator of bots alone is told that the match is over", async ({ page, tables }) => {
  const setup = { game: "outliar", seats: Array(4).fill("random"), pace: "instant", options: { games: 1 } };
  const { id } = await tables.call<{ id: string }>("tables", setup);
  await page.goto(`#/t/${id}`);
  await expect(page.locator(".after-match-note")).toContainText("The match is over.");
});
