import type { Page } from "@playwright/test";
import { expect } from "./support";
import { audit } from "./support/audit";
import { stopClock } from "./support/clock";
import { arrive, order, tap, test } from "./support/friends";
import { test as offline, startAlone } from "./support/offline";
import { menuButton } from "./support/screens";
import { scripted } from "./support/scripted";
import { early } from "./support/yixing-scenes";

const pop = (page: Page, seat: number) => page.locator(`.reaction[data-sender="${seat}"]`);
const spoken = (page: Page) => page.locator(".live-region");

/** Keeps each reaction up, however slow the machine is. */
const holdReactions = (page: Page) =>
  page.addInitScript(() => {
    const later = setTimeout;
    Reflect.set(window, "setTimeout", (run: () => void, wait: number, ...rest: []) =>
      wait === 3000 ? 0 : later(run, wait, ...rest),
    );
  });

test("two taps show a reaction to everyone, in their own language, and leave nothing unread", async ({
  tables,
  seatFriends,
  phone,
  server,
}) => {
  const [mei, ren] = await seatFriends();
  const [page, screen] = [await phone("zh-CN"), ren.page];
  for (const each of [mei.page, page, screen]) await holdReactions(each);
  await arrive(tables, mei, { ...ren, page });
  await screen.goto(`${server.url}#/stage/${mei.id}`);
  await expect(screen.locator("[data-seat]").first()).toBeVisible();
  await tap(mei.page, "Chat");
  await audit(mei.page, "the chat");
  await tap(mei.page, "Thumbs up");
  await expect(mei.page.locator("dialog")).toHaveCount(0);
  for (const each of [mei.page, page, screen]) {
    await expect(pop(each, 0)).toBeVisible();
    await expect(pop(each, 0)).toHaveAttribute("data-reaction", "praise");
  }
  await expect(spoken(page)).toContainText("Mei发了表情：点赞");
  await expect(page.locator(".chat-unread")).toHaveCount(0);
  expect(await pop(page, 0).evaluate((shown) => shown.getAnimations({ subtree: true }))).toEqual([]);
});

/** Runs in the page. A reaction may touch its sender's own seat, which can be one large button. */
function misplaced() {
  const boxes = (selector: string) =>
    [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const apart = (a: DOMRect, b: DOMRect) =>
    Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  return [...document.querySelectorAll<HTMLElement>(".reaction")].flatMap((shown) => {
    const { sender } = shown.dataset;
    const box = shown.getBoundingClientRect();
    const seat = document.querySelector(`[data-seat="${sender}"]`)?.getBoundingClientRect();
    if (!seat || box.width < 24 || apart(box, seat) > 40) return [`${sender} is not at its seat`];
    const others = boxes("button:enabled:not([data-coverable]), a").filter(
      (control) => apart(control, seat) > -8,
    );
    return others.some((control) => apart(control, box) < -1) ? [`${sender} covers a control`] : [];
  });
}

for (const [game, seats] of [
  ["yixing", 4],
  ["outliar", 7],
  ["disland", 8],
] as const) {
  test(`in ${game}, each seat's reaction is at that seat and covers no control`, async ({ page, tables }) => {
    const people = [await tables.create({ game, seats: Array(seats).fill("human") })];
    while (people.length < seats) people.push(await tables.join(people[0].id, "Ren"));
    await holdReactions(page);
    await tables.open(page, people[0]);
    await expect(menuButton(page)).toBeVisible();
    for (const seat of people) await order(tables, seat, "react", { reaction: "wow" });
    await expect(page.locator(".reaction")).toHaveCount(seats);
    for (const [width, height] of [
      [390, 844],
      [320, 568],
      [844, 390],
      [1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(misplaced), `${width} px`).toEqual([]);
    }
  });
}

test("a reaction whose seat is covered shows its sender's face", async ({ page }) => {
  await holdReactions(page);
  const table = await scripted(page, early());
  await menuButton(page).click();
  await page.locator("dialog").waitFor();
  table.react({ seat: 2, reaction: "joy" });
  await expect(pop(page, 2).locator(".face")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(pop(page, 2).locator(".face")).toBeHidden();
});

test("a bot's reaction waits, goes again, and can be switched off", async ({ page }) => {
  await page.clock.install();
  const table = await scripted(page, early());
  await stopClock(page);
  table.react({ seat: 1, reaction: "tears", delay: 1000 }, { seat: 2, reaction: "of a later release" });
  await page.locator(".reactions").waitFor();
  await page.clock.runFor(900);
  await expect(page.locator(".reaction")).toHaveCount(0);
  await page.clock.runFor(200);
  await expect(pop(page, 1)).toBeVisible();
  await page.clock.runFor(3000);
  await expect(page.locator(".reaction")).toHaveCount(0);

  await page.clock.resume();
  await menuButton(page).click();
  await page.getByRole("switch", { name: "Show others’ reactions" }).click();
  await page.keyboard.press("Escape");
  table.react({ seat: 3, reaction: "joy" }, { seat: 0, reaction: "tea" });
  await expect(spoken(page)).toContainText("A cup of tea");
  await expect(spoken(page)).not.toContainText("Laughing");
});

offline("with no chat, the reactions are in the menu", async ({ page, file }) => {
  await startAlone(page, file, "yixing");
  await menuButton(page).click();
  await tap(page, "Oops");
  await expect(spoken(page)).toContainText("Player reacts: Oops");
});
