import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { audit, auditSheet } from "./support/audit";
import { playOut, sit } from "./support/history";
import { SHORT } from "./support/offline";
import { menuButton } from "./support/screens";

test.use({ viewport: { width: 360, height: 740 } });

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).last();

async function visit(page: Page, path: string, unfold = false) {
  // The page stays loaded, and axe with it. The mark tells the last screen from the next.
  await page.evaluate(() => document.querySelector("#app > *")?.classList.add("left"));
  await page.goto(`#/${path}`);
  await expect(page.locator("#app > .left")).toHaveCount(0);
  await expect(page.getByRole("heading").first()).toBeVisible();
  if (unfold) {
    await expect(page.locator("summary").first()).toBeVisible();
    await page.locator("details").evaluateAll((all) => all.map((each) => each.toggleAttribute("open", true)));
  }
  await audit(page, path);
}

/** Runs in the page. The controls that Tab reaches after one that is read later. */
function outOfOrder(bar: Element) {
  const controls = [...bar.querySelectorAll("a, button")];
  const boxes = controls.map((control) => control.getBoundingClientRect());
  return controls
    .filter((_, at) => at > 0 && boxes[at].top < boxes[at - 1].bottom && boxes[at].left < boxes[at - 1].right)
    .map((control) => control.textContent);
}

const SHEETS = {
  yixing: [".yx-open", ".yx-coach > button"],
  outliar: [".ol-secrets [aria-haspopup]"],
  disland: [".di-story", ".di-plate", "[data-secret=weapon]"],
};

for (const game of ["yixing", "outliar", "disland"] as const) {
  test(`${game}: start, rules, table, ending, replay and study`, async ({ page, tables }) => {
    await visit(page, `new/${game}`, true);
    await visit(page, `rules/${game}`);

    const seats = ["human", "normal", "normal", "normal"];
    const seat = await tables.create({ game, seats, options: SHORT[game] });
    await sit(page, tables, seat);
    await audit(page, "table");
    for (const opener of SHEETS[game]) await auditSheet(page, page.locator(opener).first());

    await playOut(tables, seat);
    await expect(button(page, "Play again")).toBeVisible();
    await audit(page, "ending");
    expect(await page.locator(":has(> .after-match-orders)").evaluate(outOfOrder)).toEqual([]);
    await page.getByRole("link", { name: "Replay", exact: true }).click();
    await expect(page.getByRole("slider").first()).toBeVisible();
    await audit(page, "replay");
    if (game === "yixing") await auditSheet(page, button(page, "Replay menu"));
    await page.goto("about:blank");
    await page.goto(`#/replay/${seat.id}/1?seat=0&study=true`);
    await page.locator(".replay-study :is(.chart-plot, .yx-verdict, p[role=status])").first().waitFor();
    await audit(page, "study");
    if (game === "yixing") await visit(page, "history");
  });
}

test("home, the lobby and error pages", async ({ page, tables, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await visit(page, "");
  await auditSheet(page, button(page, "Settings"));
  for (const path of ["nowhere", "t/gone", "replay/file"]) await visit(page, path);
  const seat = await tables.create({ seats: ["human", "human", "human", "greedy"] });
  await visit(page, `t/${seat.id}`);
  await tables.open(page, seat);
  await expect(page.getByText("Mei").first()).toBeVisible();
  await audit(page, "lobby");
  await auditSheet(page, page.locator(".lobby-seat").last());
});

test("a table's menu and chat", async ({ page, tables }) => {
  const seat = await tables.create({ seats: ["human", "human", "greedy", "greedy"] });
  await tables.join(seat.id, "Ren");
  await sit(page, tables, seat);
  await auditSheet(page, button(page, /^Chat/));
  await auditSheet(page, menuButton(page), async () => {
    for (const item of await page.locator(".table-menu-links [aria-haspopup]").all())
      if ((await item.innerText()) !== "Rules") await auditSheet(page, item);
  });
});

test("the calculator and the score sheet", async ({ page }) => {
  await visit(page, "tools/yixing/calculator");
  for (const tile of "1m 2m 3m 1p 2p 3p 4s 5s 6s 8p 8p 7z 7z 7z".split(" "))
    await page.locator(`.yt-keyboard button:has([data-tile="${tile}"])`).press("Enter");
  await expect(page.locator(".yt-headline")).toContainText("Self-drawn · Wins with");
  await audit(page, "a scored hand");
  await visit(page, "tools/yixing/sheet");
  await button(page, "Start the evening").click();
  await auditSheet(page, button(page, "Add a hand"));
  await button(page, "Add a hand").click();
  await page.getByRole("radio", { name: "Player 2" }).check();
  await page.getByRole("textbox", { name: "Flowers" }).fill("6");
  await audit(page, "a won hand");
  await button(page, "Record").click();
  await button(page, "Add a hand").click();
  await page.getByRole("radio", { name: "Drawn hand" }).check();
  await button(page, "Record").click();
  await expect(page.locator(".yt-ledger tbody tr")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(button(page, "Put back")).toBeVisible();
  await audit(page, "an evening");
});

test("Outliar's aids and D-Island's guide", async ({ page }) => {
  for (const aid of ["dealer", "moderator", "pass"]) await visit(page, `tools/outliar/${aid}`);
  await button(page, "Draw the outliar").click();
  await audit(page, "passing the phone");
  await page.goto("");
  await page.getByRole("link", { name: /guide/i }).click();
  await expect(page.locator(".dg-guide")).toBeVisible();
  await audit(page, "guide");
});
