import { expect, test } from "./support";
import { audit } from "./support/audit";
import {
  boardOf,
  cardsIn,
  knowOutliar,
  NAMES,
  playRound,
  seatPeople,
  sitDown,
  tapAnswer,
} from "./support/outliar";
import { outliarScenes } from "./support/outliar-scenes";
import { scripted } from "./support/scripted";

test.use({ viewport: { width: 1280, height: 720 } });

test("a click on a face names it, and what was seen stays above it", async ({ page, tables }) => {
  const seats = await seatPeople(tables, 5);
  await sitDown(tables, page, seats[0]);
  const face = page.locator('.ol-sitter[data-seat="3"]');
  await playRound(tables, seats, ["peek"], async (seat, action, prompt) => {
    if (seat.seat > 0) return tables.act(seat, prompt, action);
    if (action === "peek") return tapAnswer(page, action);
    await expect(face).toHaveAttribute("data-lit", "true");
    await audit(page, "naming a seat on a desktop");
    await face.click();
  });
  const { hand } = boardOf(await tables.snapshot(seats[3]));
  await expect.poll(() => cardsIn(page, '.ol-sitter[data-seat="3"]')).toEqual(hand);
  const history = page.getByRole("table", { name: "Who did what" });
  await expect(history.getByRole("cell", { name: "You peeked at 小明" })).toBeVisible();

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator(".ol-seat")).toHaveCount(5);
  await expect(page.locator(".ol-felt")).toHaveCount(0);
});

test("the table stays where it is from the first choice to the result", async ({ page }) => {
  const scenes = outliarScenes(NAMES, 0);
  await knowOutliar(page);
  const { show } = await scripted(page, scenes.choosing, ".ol-felt");
  const table = page.locator(".ol-table");
  const cloth = () => page.locator(".ol-cloth").boundingBox();
  await audit(page, "choosing on a desktop");
  const first = await cloth();
  for (const moment of ["revealed", "trading", "voting", "passed", "caught"] as const) {
    await show(scenes[moment]);
    await expect(table).toHaveAttribute("data-stage", boardOf(scenes[moment]).stage);
    await expect.poll(cloth, { message: moment, timeout: 5000 }).toEqual(first);
  }
  await audit(page, "a result on a desktop");
});
