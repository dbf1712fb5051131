import type { Page } from "@playwright/test";
import type { Board } from "../src/games/disland/wire.gen";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { heldSeat, playUntil } from "./support/screens";

test.use({ locale: "ja", viewport: { width: 320, height: 568 } });

const guide = (page: Page) => page.locator(".dg-guide");

/** The tip that explains a question, for the questions that have one of their own. */
const TIPS: Partial<Record<Board["ask"], string>> = {
  pick: "pick",
  mutate: "mutation",
  offer: "offer",
  accept: "accept",
  attack: "attack",
  move: "move",
  part: "part",
  mark: "mark",
};

/** Reads every tip that is waiting, and returns their names. */
async function readTips(page: Page) {
  const read: string[] = [];
  for (;;) {
    // In one step, so that the tip which is named is the one which is closed.
    const tip = await guide(page).evaluateAll(([shown]) => {
      const name = shown?.getAttribute("data-tip");
      shown?.querySelector<HTMLElement>(".dg-next")?.click();
      return name;
    });
    if (!tip) return read;
    read.push(tip);
    await expect(page.locator(`[data-tip="${tip}"]`)).toHaveCount(0);
  }
}

test("the guided game explains each thing once, to its end", async ({ page, tables }) => {
  await page.route("**/api/tables", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), pace: "instant" } }),
  );
  await page.goto("#/");
  await page.getByRole("link", { name: "ガイド付きで遊ぶ" }).click();
  await expect(guide(page)).toContainText("あなたの秘密の武器は");
  await expect(page.locator('[data-action="play move"]')).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "発言", exact: true }).click({ trial: true });
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.locator('[data-action="play move"]')).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.getByRole("button", { name: "次へ" }).click();
  await page.reload();
  await expect(guide(page)).toHaveAttribute("data-tip", "choose");
  await page.locator('[data-action="play negotiate"]').click();
  await expect(guide(page)).toHaveAttribute("data-tip", "reveal");

  const seat = await heldSeat(page);
  const read: string[] = [];
  for (;;) {
    const { prompt, view, status } = await playUntil(
      tables,
      seat,
      (now) => !!now.prompt || now.status === "over",
    );
    if (!prompt || status === "over") break;
    const { ask } = view as Board;
    await expect(page.locator(`.di-dock[data-ask="${ask}"]`)).toBeInViewport({ ratio: 0.95 });
    // The cards leave their text out to make room for the guide.
    if (ask === "mutate") await expect(page.locator(".di-effect")).toBeVisible();
    read.push(...(await readTips(page)));
    if (TIPS[ask]) expect(read).toContain(TIPS[ask]);
    await tables.act(seat, prompt.id, prompt.legal.includes("pass") ? "pass" : prompt.legal[0]);
  }
  expect(read).toEqual(expect.arrayContaining(["reveal", "mutation", "marked"]));
  expect(read).not.toContain("choose");
  expect(new Set(read).size).toBe(read.length);
  await expect(guide(page)).toContainText("最後の精算です");
  await expect(page.locator(".di-onward .button-primary").first()).toHaveAttribute("href", "#/new/disland");
  await audit(page, "the guide's end");
});

test("the guide can be turned off for good", async ({ page }) => {
  await page.goto("#/rules/disland");
  await page.getByRole("link", { name: "ガイド付きで遊ぶ" }).click();
  await page.getByRole("button", { name: "ガイドをやめる" }).click();
  await expect(guide(page)).toHaveCount(0);
  await page.reload();
  await expect(page.locator('.di-dock[data-ask="card"]')).toBeVisible();
  await expect(guide(page)).toHaveCount(0);
});

test("the guide keeps to its own table", async ({ page, tables }) => {
  await page.goto("#/tools/disland/guide");
  await expect(guide(page)).toBeVisible();
  await tables.open(page, await tables.create({ game: "disland", seats: ["human", "easy", "easy"] }));
  await expect(page.locator('.di-dock[data-ask="card"]')).toBeVisible();
  await expect(guide(page)).toHaveCount(0);
});
