import type { Page } from "@playwright/test";
import type { Snapshot } from "../src/kit/wire/table.gen";
import { expect, test } from "./support";
import { TV } from "./support/big-screen";
import { stopClock } from "./support/clock";
import { framesOf } from "./support/frames";
import { boardOf, knowOutliar, NAMES } from "./support/outliar";
import { outliarScenes } from "./support/outliar-scenes";
import { scripted } from "./support/scripted";

const SCREENS = {
  TV: { size: TV, seat: null, ballots: ".ol-ballot > .ol-card", words: ".ol-caption, .ol-result > strong" },
  desktop: {
    size: { width: 1280, height: 800 },
    seat: 0,
    ballots: ".ol-ballot > .ol-card",
    words: ".ol-caption, .ol-ending h2",
  },
  phone: {
    size: { width: 390, height: 844 },
    seat: 0,
    ballots: ".ol-count > .ol-card",
    words: ".ol-suspense h2, .ol-ending h2",
  },
};

/** Opens a table of four, where the vote is about to catch 小明. */
async function open(page: Page, screen: keyof typeof SCREENS) {
  const { size, seat } = SCREENS[screen];
  const scenes = outliarScenes(NAMES.slice(0, 4), seat);
  await page.setViewportSize(size);
  await knowOutliar(page);
  return { ...scenes, ...(await scripted(page, scenes.voting, ".ol-sky", screen === "TV" ? "stage" : "t")) };
}

/** Opens it with the clock stopped. */
async function openStill(page: Page, screen: keyof typeof SCREENS) {
  await page.clock.install();
  const table = await open(page, screen);
  await stopClock(page);
  return table;
}

for (const screen of ["TV", "desktop", "phone"] as const) {
  test(`a ${screen} counts the votes one by one, and only then unmasks the outliar`, async ({ page }) => {
    const { show, passed, caught } = await open(page, screen);
    const ballots = await framesOf(page, SCREENS[screen].ballots, "data-card");
    await show({ ...passed, pace: "fast" }, [{ kind: "tally" }]);
    await expect.poll(ballots).toEqual(["- - - -", "- c3 - -", "- c3 c3 -", "- c3 c3 c1", "wild c3 c3 c1"]);

    const words = await framesOf(page, SCREENS[screen].words);
    await show({ ...caught, pace: "fast" }, [{ kind: "end" }]);
    await expect.poll(words).toEqual(["The outliar was…", "The outliar was 小明", "The insiders win"]);
  });

  test(`on a ${screen}, nothing tells how a vote ended before the unmasking`, async ({ page }) => {
    const { show, caught, framed } = await openStill(page, screen);
    // The number of games says which of the two endings has been drawn.
    const suspenseOf = async (ending: Snapshot, games: number) => {
      const view = { ...boardOf(ending), games };
      await show({ ...ending, view, status: "over", prompt: null, waiting_for: [] }, [{ kind: "end" }]);
      await expect(page.getByText(`Game 2/${games}`)).toBeVisible();
      await expect(page.getByText("The outliar was…")).toBeVisible();
      return (await page.locator(".stage-canvas, .table-frame").innerHTML()).replace(`2/${games}`, "");
    };
    expect(await suspenseOf(framed, 4)).toBe(await suspenseOf(caught, 5));
  });
}

test("a phone may skip to the result, unless a TV is telling it", async ({ page }) => {
  const { show, detonated } = await openStill(page, "phone");
  const skip = page.getByRole("button", { name: "Skip" });
  await show({ ...detonated, stages: 1 }, [{ kind: "end" }]);
  await page.getByRole("heading", { name: "小明 detonated!" }).click();
  await expect(skip).toHaveCount(0);
  await expect(page.locator(".ol-ending")).toHaveCount(0);

  await show(detonated);
  await skip.press("Enter");
  await expect(page.getByRole("heading", { name: "The outliar wins" })).toBeVisible();
});

test("a screen that comes late shows the result at once", async ({ page }) => {
  const { show, caught } = await openStill(page, "TV");
  await show(caught);
  await expect(page.locator(".ol-result")).toContainText("The outliar was 小明, who suspected Ren");
  await expect(page.locator(".ol-points > b")).toHaveText(["+1", "+1", "+1", "−3"]);
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`an ending's motion, with the setting "${reducedMotion}"`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const { show, detonated } = await open(page, "TV");
    const started = await page.evaluateHandle(() => {
      const names: string[] = [];
      addEventListener("animationstart", ({ animationName }) => names.push(animationName));
      return names;
    });
    const lit = await framesOf(page, '[data-spotlit="true"] .ol-plate');
    await show({ ...detonated, pace: "fast" }, [{ kind: "end" }]);
    await expect(page.locator(".ol-owning-up")).toBeVisible();
    const moving = reducedMotion === "no-preference";
    const round = NAMES.slice(0, 4);
    expect(await lit()).toEqual(moving ? [...round, ...round] : ["小明"]);
    await expect.poll(async () => (await started.jsonValue()).length > 0).toBe(moving);
  });
}
