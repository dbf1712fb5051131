import type { Page } from "@playwright/test";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { test as offline, openStart, playTo, startAlone, YOUR_DISCARD } from "./support/offline";
import { discardOn, menuButton, playUntil, reachDiscard } from "./support/screens";
import { scripted } from "./support/scripted";
import { type Engine, standInForSpeech, VOICES } from "./support/speech";
import { claims, early, watched } from "./support/yixing-scenes";

const TILE = /^(\d (characters?|dots?|bamboo)|East|South|West|North|\w+ dragon)$/;

const said = (page: Page) => page.evaluate(() => speechEngine.said.map(({ text }) => text));
const hears = (page: Page, ...texts: string[]) => expect.poll(() => said(page)).toEqual(texts);
const become = (page: Page, manner: Engine["manner"]) =>
  page.evaluate((next) => void Object.assign(speechEngine, { manner: next }), manner);
const discard = (tile: string, seat = 1) => ({ kind: "discard", seat, tile });
const setting = (page: Page) => page.getByRole("switch", { name: "Call tiles aloud" });

test.describe("with voices", () => {
  test.beforeEach(({ page }) => page.addInitScript(standInForSpeech, VOICES));

  test.describe("in Chinese", () => {
    test.use({ locale: "zh-CN" });
    test("discards and calls are said in Mandarin, and no secret is", async ({ page }) => {
      const { show, sent } = await scripted(page, claims(["pung 5m", "pass"]));
      await page.locator('[data-action="pung 5m"]').click();
      await expect.poll(() => sent).toEqual(["pung 5m"]);
      await show(early(), [
        { kind: "kong", seat: 2, tile: "3s" },
        discard("7z", 3),
        { kind: "draw", seat: 0, tile: "9p" },
        { kind: "no_win", seat: 0, tile: "9p" },
      ]);
      await hears(page, "杠", "红中");
      const [kong, dragon] = await page.evaluate(() => speechEngine.said);
      expect([kong?.voice, dragon?.voice]).toEqual(["Tingting", "Tingting"]);
      expect(kong?.pitch).not.toBe(dragon?.pitch);
    });
  });

  test("the setting and the mute each silence it, and the setting is kept", async ({ page }) => {
    const { show } = await scripted(page, early());
    const shown = async (seat: number) => {
      await show(early(), [{ kind: "pung", seat }]);
      await expect(page.locator(".yx-call")).not.toHaveCount(0);
      await expect(page.locator(".yx-call")).toHaveCount(0);
    };
    await menuButton(page).click();
    await page.getByRole("switch", { name: "Sound", exact: true }).click();
    await expect(page.getByText("Silent while Sound is off.")).toBeVisible();
    await audit(page, "the menu with spoken play");
    await shown(1);
    await page.getByRole("switch", { name: "Sound", exact: true }).click();
    await setting(page).press("Space");
    await shown(2);
    expect(await said(page)).toEqual([]);

    await page.reload();
    await menuButton(page).click();
    await expect(setting(page)).not.toBeChecked();
    await setting(page).click();
    await hears(page, "Voice on");
  });

  test("play goes on past a voice that never speaks, and a reload repeats nothing", async ({
    page,
    tables,
  }) => {
    const seat = await tables.create();
    await reachDiscard(tables, seat);
    await tables.open(page, seat);
    await page.locator(YOUR_DISCARD).first().waitFor();
    await become(page, "stuck");
    const before = (await tables.snapshot(seat)).prompt?.id;
    await discardOn(page);
    await expect.poll(async () => (await tables.snapshot(seat)).prompt?.id).not.toBe(before);
    await expect.poll(() => said(page)).not.toEqual([]);
    await expect.poll(() => page.evaluate(() => speechEngine.held())).toBe(0);

    await page.reload();
    await menuButton(page).click();
    await expect(setting(page)).toBeChecked();
    expect(await said(page)).toEqual([]);
  });

  test("the stage speaks", async ({ page }) => {
    const { show } = await scripted(page, watched(), ".yx-stage", "stage");
    await expect(async () => {
      await show(watched(), [discard("2p")]);
      expect(await said(page)).toContain("2 dots");
    }).toPass();
  });

  test("a replay speaks step by step, and a jump ends what it was saying", async ({ page, tables }) => {
    const seat = await tables.create({ options: { hands: 1 } });
    await playUntil(tables, seat, ({ status }) => status === "over");
    await page.clock.install();
    await page.goto(`#/replay/${seat.id}`);
    await page.locator(".yx-table").waitFor();
    await become(page, "slow");
    await expect(async () => {
      await page.keyboard.press("ArrowRight");
      expect(await page.evaluate(() => speechEngine.held())).toBe(1);
    }).toPass();
    // With the clock stopped, only the jump can end the line.
    await page.clock.pauseAt(Date.now() + 60_000);
    await expect(async () => {
      await page.keyboard.press("ArrowRight");
      await page.clock.runFor(100);
      expect(await page.evaluate(() => speechEngine.held())).toBe(1);
    }).toPass();
    const before = await said(page);
    await page.keyboard.press("End");
    await expect.poll(() => page.evaluate(() => speechEngine.held())).toBe(0);
    await page.clock.resume();
    await page.locator(".yx-toolbar button").click();
    await expect(setting(page)).toBeChecked();
    expect(await said(page)).toEqual(before);
  });
});

test("with only a remote voice the setting says why, until a local one arrives", async ({ page }) => {
  await page.addInitScript(standInForSpeech, VOICES.slice(0, 1));
  const { show } = await scripted(page, early());
  await menuButton(page).click();
  await expect(page.getByText("This device has no English voice of its own")).toBeVisible();
  await show(early(), [{ kind: "pung", seat: 1 }]);
  await expect(page.locator(".yx-call")).toHaveText("Pung");
  await page.evaluate((voices) => speechEngine.install(voices), VOICES);
  await expect(page.getByText("This device’s own voice says")).toBeVisible();
  await show(early(), [discard("1z")]);
  await hears(page, "East");
});

test("in a browser that cannot speak, the setting says so", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "speechSynthesis", { value: undefined }));
  const { show } = await scripted(page, early());
  await menuButton(page).click();
  await expect(page.getByText("This browser cannot speak")).toBeVisible();
  await show(early(), [{ kind: "pung", seat: 1 }]);
  await expect(page.locator(".yx-call")).toHaveText("Pung");
});

offline("the offline file speaks", async ({ page, file }) => {
  await page.addInitScript(standInForSpeech, VOICES);
  await startAlone(page, file, "yixing");
  await playTo(page, YOUR_DISCARD);
  await page.locator(YOUR_DISCARD).last().click();
  await expect.poll(() => said(page)).toContainEqual(expect.stringMatching(TILE));
});

offline("a shared device says the discard that it covers", async ({ page, file }) => {
  await page.addInitScript(standInForSpeech, VOICES);
  await openStart(page, `${file}#/pass/yixing`);
  await page.getByRole("button", { name: "Start the game" }).click();
  await playTo(page, YOUR_DISCARD);
  await page.locator(YOUR_DISCARD).last().click();
  await expect.poll(() => said(page)).toContainEqual(expect.stringMatching(TILE));
});
