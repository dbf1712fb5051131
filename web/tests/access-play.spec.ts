import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { sit } from "./support/history";
import { CONTROLS, SHORT } from "./support/offline";
import { reachDiscard } from "./support/screens";

/** Passing and never detonating make a game last, so that there is something to tell. */
const OFFERS = CONTROLS.filter((control) => !control.includes("detonate")).map((control) =>
  control.replace(".yx-claim", "$&:last-child").replace("[data-action]", "$&:not([data-action=detonate])"),
);
const MOST_KEYS = 60;

/** Keeps every line that is added to a live region, as a screen reader would hear it. */
function listen() {
  const heard: string[] = [];
  Object.assign(window, { heard });
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target instanceof Element && target.matches(".live-region"))
        heard.push(...[...addedNodes].map((line) => line.textContent ?? ""));
  }).observe(document, { subtree: true, childList: true });
}

/** The key that brings the focus nearer to a control on offer, or presses it. */
function nextKey(offers: string[]) {
  const focus = document.activeElement;
  if (!focus || focus.matches("body, :disabled")) return "lost";
  if (document.querySelector(".after-match-orders")) return "over";
  const offer = offers.find((each) => document.querySelector(each));
  if (!offer) return "";
  if (focus.matches(offer)) return focus.ariaDisabled === "true" ? "" : "Enter";
  if (focus.closest(".yx-hand")) return offer.includes("yx-slot") ? "ArrowLeft" : "ArrowUp";
  if (focus.matches(".yx-claim")) return "End";
  const stop = [...document.querySelectorAll<HTMLElement>(offer)].find(({ tabIndex }) => tabIndex >= 0);
  return stop && focus.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}

async function playByKeyboard(page: Page) {
  for (let keys = 0; ; ) {
    const key = await (await page.waitForFunction(nextKey, OFFERS, { polling: 20 })).jsonValue();
    expect(key, "the focus").not.toBe("lost");
    if (key === "over") return;
    keys = key === "Enter" ? 0 : keys + 1;
    expect(keys, "keys pressed in search of a control").toBeLessThan(MOST_KEYS);
    await page.keyboard.press(key);
  }
}

const GAMES = [
  {
    game: "yixing",
    options: SHORT.yixing,
    piece: /button "\d (dots?|bamboo|characters?)/,
    says: [/: discard, \w/, /Discard a tile/, /(wins?|[Dd]rawn hand).*; /],
  },
  {
    game: "outliar",
    options: { ...SHORT.outliar, max_rounds: 5 },
    piece: /region "Your hand":\s+- img "\w/,
    says: [/Choose your action/, /Oolong: \w/],
  },
  {
    game: "disland",
    options: SHORT.disland,
    piece: /button "Negotiate/,
    says: [/Choose your action/, /Turn 1/, /Turn 2/],
  },
];

for (const { game, options, piece, says } of GAMES) {
  test(`${game} is played to its end by keyboard, and told in the live region`, async ({ page, tables }) => {
    await page.addInitScript(listen);
    await sit(
      page,
      tables,
      await tables.create({ game, options, seats: ["human", "normal", "normal", "normal"] }),
    );
    expect.soft(await page.locator("main").ariaSnapshot()).toMatch(piece);
    await playByKeyboard(page);
    const heard = async () => (await page.evaluate<string[]>("heard")).join("\n");
    for (const words of says) await expect.poll(heard).toMatch(words);
  });
}

test("Tab leaves the last control, though the page changes meanwhile", async ({ page, tables }) => {
  const seat = await tables.create();
  await reachDiscard(tables, seat);
  await tables.open(page, seat);
  await page.locator('.yx-hand[data-asked="true"] .yx-slot').last().press("Tab");
  await page.evaluate(() => document.body.append(document.createElement("i")));
  await expect(page.locator(".yx-hand :focus")).toHaveCount(0);
});

test("the focus never hides behind a tool's bar", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const tool of ["calculator", "sheet"]) {
    await page.goto(`#/tools/yixing/${tool}`);
    await page.locator(tool === "sheet" ? ".yt-setup summary" : ".yt-calculator summary").press("Enter");
    for (let stop = 0; stop < 30; stop++) {
      await page.keyboard.press("Tab");
      const hidden = await page.locator(":focus").evaluate((focused) => {
        const { left, right, top, bottom } = focused.getBoundingClientRect();
        return (
          document
            .elementFromPoint((left + right) / 2, (top + bottom) / 2)
            ?.closest(".yt-bar, .yt-setup-end") !== null
        );
      });
      expect(hidden, `${tool}, stop ${stop}`).toBe(false);
    }
  }
});
