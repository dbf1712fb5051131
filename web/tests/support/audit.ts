import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import type { AxeResults } from "axe-core";
import { savePictures } from "./pictures";
import { choose } from "./settings";

const AXE = readFileSync(new URL("../../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

/** The serious findings of the rules named, or of all. Only they leave the page, since a whole report is large. */
async function axeFaults(page: Page, runOnly?: string[]) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE}; 0`);
  return page.evaluate(async (runOnly) => {
    const options = { resultTypes: ["violations"], selectors: false, ...(runOnly && { runOnly }) };
    const { violations }: AxeResults = await Reflect.get(window, "axe").run(options);
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`),
      );
  }, runOnly);
}

/** Runs in the page. A label or a stretched `::after` is part of the target, and a link in a sentence is excused. */
function smallTargets() {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [
    ...top.querySelectorAll<HTMLElement>("a[href], button:not(.yx-slot), input, select, textarea, summary"),
  ]
    .filter((control) => control.checkVisibility() && !control.closest("[inert]"))
    .filter((control) => !(control.matches("p a") && getComputedStyle(control).display === "inline"))
    .flatMap((control) => {
      const { position, inset } = getComputedStyle(control, "::after");
      const stretched =
        position === "absolute" && inset === "0px" && getComputedStyle(control).position === "static";
      const target = (stretched ? control.offsetParent : control.closest("label")) ?? control;
      const { width, height } = target.getBoundingClientRect();
      const size = `${Math.round(width)}x${Math.round(height)}`;
      return Math.min(width, height) < 43.5 ? [`only ${size}: ${control.outerHTML.slice(0, 120)}`] : [];
    });
}

/** Runs in the page. In Chinese and Japanese, a lone lower-case word is a key too. */
function rawTexts() {
  const unfilled = /{{|}}|\bundefined\b|\bNaN\b|\[object|\b[a-z]+_[a-z]+\b|^[a-z]+(\.[a-z]+)+$/;
  const translated = document.documentElement.lang !== "en";
  return [...document.querySelectorAll("body :not(script, noscript, code, kbd, [lang=en], .live-region *)")]
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : "")),
      ...["aria-label", "title", "alt"].map((name) => element.getAttribute(name) ?? ""),
    ])
    .filter((text) => unfilled.test(text) || (translated && /^[a-z]{3,}$/.test(text)))
    .map((text) => `raw text: ${text}`);
}

/** Runs in the page. */
const sidewaysScroll = () => (document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []);

/** Checks what is on screen in both themes and all three languages. The test goes on after a fault. */
export async function audit(page: Page, screen: string) {
  await expect(page.locator(".spinner")).toHaveCount(0);
  const faults: string[] = [];
  const note = (setting: string, found: string[]) =>
    faults.push(...found.map((each) => `${setting}, ${each}`));
  await choose(page, "theme", "dark");
  note("dark", await axeFaults(page, ["color-contrast"]));
  await choose(page, "theme", "light");
  note("light", await axeFaults(page));
  for (const language of ["zh", "ja", "en"]) {
    await choose(page, "language", language);
    for (const check of [smallTargets, rawTexts, sidewaysScroll]) note(language, await page.evaluate(check));
  }
  expect.soft([...new Set(faults)].slice(0, 12), screen).toEqual([]);
  await savePictures(page, screen);
}

/** Audits the sheet that a button opens, then closes it. The focus must come back to the button. */
export async function auditSheet(page: Page, opener: Locator, inside?: () => Promise<void>) {
  const sheets = page.locator("dialog[open]");
  const before = await sheets.count();
  await opener.press("Enter");
  await expect(sheets).toHaveCount(before + 1);
  await audit(page, `${opener}`);
  await inside?.();
  await page.keyboard.press("Escape");
  await expect(sheets).toHaveCount(before);
  await expect.soft(opener).toBeFocused();
}
