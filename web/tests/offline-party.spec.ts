import type { Page } from "@playwright/test";
import { expect } from "./support";
import { audit } from "./support/audit";
import { button, ending, openStart, playTo, SHORT, test, YOUR_DISCARD } from "./support/offline";
import { handOn } from "./support/screens";

async function gather(page: Page, file: string, game: string, names: string[], choices?: object) {
  await openStart(page, `${file}#/pass/${game}`, choices);
  await page.getByRole("textbox", { name: "People" }).fill(String(names.length));
  await page.keyboard.press("Tab");
  for (const [at, name] of names.entries()) await page.getByLabel(`Player ${at + 1}`).fill(name);
  await button(page, "Start the game").click();
}

/** Notes, at every change of the page, a table that changed hands or deals with no cover between. */
function watchForLeaks() {
  let holder = "";
  new MutationObserver(() => {
    const name = document.querySelector(".party-strip bdi")?.textContent ?? "";
    if (document.querySelector(".party-cover")) holder = "";
    else if (holder && name && name !== holder) console.error(`${holder} saw the view of ${name}`);
    else holder ||= name;
  }).observe(document, { childList: true, subtree: true, characterData: true });
}

for (const game of Object.keys(SHORT)) {
  test(`two people pass the device through ${game}`, async ({ page, file }) => {
    await page.addInitScript(watchForLeaks);
    await gather(page, file, game, ["Mei", "小明"]);
    await playTo(page);
    await expect(ending(page)).toBeVisible();
    await ending(page).click();
    await expect(page.locator(".party-cover")).toBeVisible();
  });
}

test("a secret choice goes round in order, behind a cover that says nothing", async ({ page, file }) => {
  await gather(page, file, "outliar", ["Mei", "Ren", "<b>Aki"]);
  for (const name of ["Mei", "Ren", "<b>Aki"]) {
    await expect(page.locator("#app")).toHaveText(
      new RegExp(`^Pass to ${name}Everyone else, look away.I am ${name}(Back to \\w+)?$`),
    );
    await expect(page).toHaveTitle("Outliar · Parlor");
    await button(page, `I am ${name}`).click();
    await page.locator("[data-action=peek]").click();
  }
});

test("a reload covers the table, and news waits for each person", async ({ page, file }) => {
  await gather(page, file, "yixing", ["Mei", "Ren"]);
  await playTo(page, YOUR_DISCARD);
  const hand = await handOn(page);
  await page.reload();
  await expect(button(page, /^I am/)).toBeVisible();
  await expect(page.locator(".tile")).toHaveCount(0);
  await audit(page, "the cover");
  await button(page, /^I am/).click();
  await expect.poll(() => handOn(page)).toEqual(hand);

  await playTo(page, ".party-strip .button-quiet:not(.button-icon)");
  await button(page, "Since your last turn").click();
  await expect(page.getByRole("dialog")).toContainText(/discard/);
  await audit(page, "news");
  await page.keyboard.press("Escape");
  await audit(page, "a shared table");
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(button(page, "Since your last turn")).toBeVisible();
  await page.goto(`${file}#/`);
  await expect(page.locator(".my-tables li")).toHaveCount(1);
  await audit(page, "home");
  await openStart(page, `${file}#/pass/yixing`);
  await expect(button(page, "Start the game")).toBeVisible();
  await audit(page, "who plays");
});

test("one tap deals again for everybody, behind the cover", async ({ page, file }) => {
  await gather(page, file, "outliar", ["Mei", "Ren"], { options: { games: 2 } });
  await playTo(page, "[data-action=continue]");
  await button(page, "Next game").click();
  await button(page, "I am Mei").click();
  await expect(page.getByText("Game 2/2")).toBeVisible();
});

test("a claim takes the device even to those who cannot claim", async ({ page, file }) => {
  const names = ["Mei", "Ren", "Aki", "Tom"];
  await gather(page, file, "yixing", names, { options: { hands: 4 } });
  // Only somebody who was not asked has a strip with no name.
  await playTo(page, ".party-strip p:not(:has(bdi))");
  await expect(page.getByText("Nothing for you to do")).toBeVisible();
  await expect(page.locator(".yx-claim")).toHaveCount(0);
  await button(page, "Pass it on").click();
  await playTo(page, YOUR_DISCARD);
});

test("the second person can end the match, and the ending calls nobody you", async ({ page, file }) => {
  await gather(page, file, "outliar", ["Mei", "Ren", "Aki", "Tom"]);
  await button(page, "I am Mei").click();
  await page.locator("[data-action=peek]").click();
  await button(page, "I am Ren").click();
  await button(page, "Menu").click();
  await button(page, "End the match").click();
  await button(page, "End the match").last().click();
  await expect(page.locator(".ol-ending strong")).toHaveText(/The outliar was (Mei|Ren|Aki|Tom)$/);
  await expect(page.locator(".ol-ending [data-mine=true]")).toHaveCount(0);
});
