import { expect, test } from "./support";
import { audit } from "./support/audit";
import { test as offline } from "./support/offline";
import { choice } from "./support/outliar";
import { closing, FIRST_ROUND, follow, hurry, LESSON, reach } from "./support/outliar-lesson";
import { menuButton } from "./support/screens";
import { doubleTap } from "./support/taps";

const SPOILERS = /may be you|was you|innocent|told a lie/i;

test("in good faith, the learner is caught, and goes on to a real game", async ({ page }) => {
  await hurry(page);
  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("/api/tables") && asked.push(request.url()));
  await page.goto("#/");
  await page.getByRole("link", { name: "1-minute lesson" }).click();
  await follow(page, [...FIRST_ROUND, "vote", "cast c2"], async () =>
    expect(await page.locator("body").innerText()).not.toMatch(SPOILERS),
  );
  await expect(closing(page)).toContainText("It was you all along");
  await expect(closing(page)).toContainText("Detonating first would have won it");
  await expect(page.getByRole("log")).toContainText("Oolong traded for your colour.");
  expect(asked).toEqual([]);
  expect(await page.evaluate(() => localStorage.getItem("parlor.history.v1"))).toBeNull();

  await page.getByRole("button", { name: "Play a real game" }).click();
  await expect(menuButton(page)).toBeVisible();
  await expect(page.locator("[data-tip=choose]")).toBeVisible();
  await expect(page.locator(".brief-strip")).toHaveCount(0);
});

test("the start screen offers the lesson until it has been played", async ({ page }) => {
  await hurry(page);
  await page.goto("#/");
  const toStart = page.locator("[data-game=outliar]").getByRole("link", { name: "Play against bots" });
  await toStart.click();
  await page.locator(".lesson-offer").getByRole("link", { name: "1-minute lesson" }).click();
  await follow(page, [...FIRST_ROUND, "detonate"]);
  await expect(closing(page)).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await toStart.click();
  await expect(page.getByRole("button", { name: "Start the game" })).toBeVisible();
  await expect(page.locator(".lesson-offer")).toHaveCount(0);
});

test("whoever detonates is congratulated, and any other choice is caught", async ({ page }) => {
  await hurry(page);
  await page.goto("#/rules/outliar");
  await page.getByRole("link", { name: "1-minute lesson" }).click();
  await expect(page.locator(".ol-dock [data-action]:enabled")).toHaveCount(1);
  await follow(page, [...FIRST_ROUND, "detonate"]);
  await expect(closing(page)).toContainText("You saw through it!");
  for (const rest of [
    ["peek", "cast blank"],
    ["swap", "cast c3"],
  ]) {
    await page.getByRole("button", { name: "Once more" }).click();
    await follow(page, [...FIRST_ROUND, ...rest]);
    await expect(closing(page)).toContainText("It was you all along");
  }
});

test("a reload carries on, and leaving starts afresh", async ({ page }) => {
  await page.goto(LESSON);
  for (const [prompt, answer] of FIRST_ROUND.entries()) {
    await reach(page, prompt);
    await choice(page, answer).click();
    await page.reload();
  }
  await reach(page, 4);
  await page.getByRole("link", { name: "Skip lesson" }).click();
  await expect(page.getByRole("button", { name: "Start the game" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Home" })).toBeVisible();
  await page.goBack();
  await reach(page, 0);

  await page.evaluate(() => sessionStorage.setItem("parlor.draft.outliar-lesson", '["constructor"]'));
  await page.reload();
  await reach(page, 0);
});

test("a keyboard plays it all, and every step is spoken and accessible", async ({ page }) => {
  await hurry(page);
  await page.goto(LESSON);
  await expect(page.getByRole("log")).toContainText("Jasmine is the outliar");
  await audit(page, "opening");
  for (const [prompt, answer] of [...FIRST_ROUND, "vote", "cast c2"].entries()) {
    await reach(page, prompt);
    await expect(page.getByRole("log")).toContainText(await page.locator(".ol-coach b").innerText());
    await expect(page.locator("[data-focus-home]")).toBeFocused();
    await page.keyboard.press("Tab");
    if (answer === "vote") await page.keyboard.press("Tab");
    await expect(choice(page, answer)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(closing(page)).toBeVisible();
  await audit(page, "closing");
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, locale: "ja" });

  test("a double tap answers once, and everything fits", async ({ page }) => {
    await hurry(page);
    await page.goto(LESSON);
    for (const [prompt, answer] of [...FIRST_ROUND, "vote", "cast c2"].entries()) {
      await reach(page, prompt);
      for (const part of await page.locator(".ol-coach, .ol-dock [data-action]").all())
        await expect(part).toBeInViewport({ ratio: 1 });
      await doubleTap(choice(page, answer), prompt < 5 ? () => reach(page, prompt + 1) : undefined);
    }
    await expect(closing(page)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("button", { name: "本番で遊ぶ" })).toBeInViewport({ ratio: 1 });
  });
});

offline("the offline file has the lesson, and the real game after it", async ({ page, file }) => {
  await hurry(page);
  await page.goto(`${file}${LESSON}`);
  await follow(page, [...FIRST_ROUND, "detonate"]);
  await expect(closing(page)).toContainText("You saw through it!");
  await page.getByRole("button", { name: "Play a real game" }).click();
  await expect(menuButton(page)).toBeVisible();
  await expect(choice(page, "peek")).toBeEnabled();
});
