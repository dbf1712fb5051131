import type { Page } from "@playwright/test";
import { expect } from "./support";
import { audit } from "./support/audit";
import { expectReadable, TV } from "./support/big-screen";
import { framesOf } from "./support/frames";
import { order, test } from "./support/friends";
import { boardOf, NAMES, seatPeople, sitDown, tapAnswer } from "./support/outliar";
import { LONG_NAMES, outliarScenes } from "./support/outliar-scenes";
import { scripted } from "./support/scripted";

test.use({ viewport: TV });

const PARTS = `.ol-stage > header, .ol-stage-goal, .ol-head, .ol-played > *, .ol-plate, .ol-pile ol, .ol-meter,
  .ol-result > *, .ol-caption, .ol-owning-up > div`;

/** The parts of the stage that lie on one another, or under the foot. A seat's own parts may touch. */
const collisionsOn = (page: Page) =>
  page.locator(`${PARTS}, .stage-foot`).evaluateAll((parts) => {
    const boxOf = (part: Element) => {
      if (!part.matches(".ol-result > *, .ol-stage-goal")) return part.getBoundingClientRect();
      const words = document.createRange();
      words.selectNodeContents(part);
      return words.getBoundingClientRect();
    };
    return parts.flatMap((one, at) =>
      parts.slice(at + 1).flatMap((other) => {
        const [a, b] = [boxOf(one), boxOf(other)];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        const apart = Math.min(across, down) < 4 || one.closest("li, .ol-result")?.contains(other);
        return apart
          ? []
          : [[one, other].map((part) => `${part.className} ${part.textContent}`).join(" on ")];
      }),
    );
  });

test("a TV follows a game with no secret and no input", async ({ page, phone, tables }) => {
  const seats = await seatPeople(tables, 4, { pace: "fast" });
  const [mei, ren, ...others] = seats;
  const hand = await phone();
  await sitDown(tables, hand, mei);
  await page.goto(`#/stage/${mei.id}`);
  const awaited = page.locator('[data-awaited="true"] .ol-plate');
  await expect(awaited).toHaveText(NAMES.slice(0, 4));
  await order(tables, ren, "say", { statement: "suspect 0" });
  await expect(page.locator('.talk-bubble[data-speaker="1"]')).toContainText("Mei");

  const actions = await framesOf(page, ".ol-action", "data-verb");
  const cards = await framesOf(page, '[data-card]:not([data-card=""]), [data-suspect]', "class");
  const { suspect } = boardOf(await tables.snapshot(mei));
  for (const seat of [ren, ...others])
    await tables.act(seat, (await tables.snapshot(seat)).prompt?.id ?? 0, seat === ren ? "swap" : "peek");
  await expect(awaited).toHaveText(["Mei"]);
  await expect(page.getByRole("img", { name: "Ready" })).toHaveCount(3);
  await tapAnswer(hand, "detonate");

  await expect(page.locator(".ol-result")).toContainText("Mei detonated.");
  expect(await actions()).toEqual(["detonate swap peek peek"]);
  expect(await cards()).toEqual([]);
  const { secrets } = boardOf(await tables.snapshot(mei));
  expect([secrets?.outliar, secrets?.decoy]).toContain(suspect);
  const outliar = NAMES[secrets?.outliar ?? -1];
  await expect(page.locator(".ol-result")).toContainText(`The outliar was ${outliar}`);
  await expect(page.getByText(`The match goes to ${outliar}`)).toBeVisible();
  await expect(hand.getByRole("heading", { name: "The outliar wins" })).toBeVisible();
});

for (const [players, language] of [
  [4, "en"],
  [5, "zh"],
  [6, "ja"],
  [7, "en"],
  [7, "ja"],
] as const) {
  test(`every moment of ${players} players with long names is readable in ${language}`, async ({ page }) => {
    const { talk, ...scenes } = outliarScenes(LONG_NAMES.slice(-players));
    await page.addInitScript((chosen) => localStorage.setItem("parlor.language.v1", `"${chosen}"`), language);
    const { show, patch } = await scripted(page, scenes.choosing, ".ol-stage", "stage");
    patch(talk.slice(1, 2));
    await expect(page.locator(".talk-bubble")).toBeVisible();
    await expectReadable(page);
    for (const [at, [moment, table]] of Object.entries(scenes).entries()) {
      await show({ ...table, code: `AAAAA${at}`.slice(-6) });
      await expect(page.locator(".stage-aside b")).toHaveText(new RegExp(`A${at}$`));
      await expectReadable(page);
      expect(await collisionsOn(page), moment).toEqual([]);
    }
  });
}

test("after a game, the players own up in turn, the outliar first", async ({ page }) => {
  const { caught, voting } = outliarScenes(NAMES.slice(0, 5));
  await page.clock.install();
  const { show } = await scripted(page, voting, ".ol-stage", "stage");
  await audit(page, "a vote on the stage");
  const accounts = await framesOf(page, ".ol-owning-up > div");
  await show(caught);
  await expect(async () => {
    await page.clock.runFor(1000);
    expect((await accounts()).slice(0, 3)).toEqual([
      expect.stringMatching(/さくら.*12%.*Ren/),
      expect.stringMatching(/Ren.*64%.*Bluff/),
      expect.stringMatching(/Alexandria Wu.*Bluff.*Ren/),
    ]);
  }).toPass({ intervals: [10], timeout: 20_000 });
  await audit(page, "a result on the stage");
});
