import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { CONTROLS, pressUntil, QUICK, SHORT } from "../support/offline";
import { type Server, serverFixture } from "../support/server";
import { Tables } from "../support/tables";
import type { Tab } from "./tab";

export const ENDING = ".after-match-orders";
const QUICKLY = { intervals: [20, 50, 100], timeout: 30_000 };

/** Runs in the page: the middle of the last match of the first selector that has one, once it is still and on top. */
async function aim(selectors: string[]) {
  const target = selectors.map((each) => [...document.querySelectorAll(each)].pop()).find(Boolean);
  if (!target || target.matches(":disabled, [aria-disabled=true]")) return null;
  target.scrollIntoView({ block: "nearest" });
  const before = target.getBoundingClientRect();
  await new Promise((next) => setTimeout(next, 40));
  const { x, y, width, height } = target.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const still = x === before.x && y === before.y;
  return still && target.contains(document.elementFromPoint(middle[0], middle[1])) ? middle : null;
}

/** Runs in the page. WebDriver has no console, so the page keeps its own errors. */
function keepErrors() {
  if ("errors" in window) return;
  const errors: string[] = [];
  Object.assign(window, { errors });
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(`blocked: ${blockedURI}`));
  console.error = (...words) => errors.push(words.join(" "));
}

/** A player's phone. Whenever it leaves a page, that page must have had no error. */
export class Phone {
  constructor(readonly tab: Tab) {}

  async expectNoErrors() {
    expect(await this.tab.run(() => Reflect.get(window, "errors") ?? [])).toEqual([]);
  }

  async open(url: string) {
    await this.expectNoErrors();
    await this.tab.open(url);
    await this.tab.run(keepErrors);
  }

  async reload() {
    await this.expectNoErrors();
    await this.tab.reload();
    await this.tab.run(keepErrors);
  }

  count = (selector: string) => this.tab.run((wanted) => document.querySelectorAll(wanted).length, selector);

  async waitFor(selector: string) {
    await expect.poll(() => this.count(selector), { ...QUICKLY, message: selector }).toBeGreaterThan(0);
  }

  /** Really clicks the first of these that is on offer, and says whether there was one. */
  private async tryTap(selectors: string[]) {
    const point = await this.tab.run(aim, selectors);
    if (point) await this.tab.click(point[0], point[1]);
    return point !== null;
  }

  async tap(selector: string) {
    await expect.poll(() => this.tryTap([selector]), { ...QUICKLY, message: selector }).toBe(true);
  }

  /** Taps until the open prompt is answered, and not by a move that would end the game. */
  async answer() {
    // Each prompt has a frame of its own.
    await this.tab.run(() => document.querySelector(".table-turn")?.classList.add("unanswered"));
    const tapOn = async () => {
      await this.tryTap(CONTROLS.filter((control) => !control.includes("detonate")));
      return this.count(".unanswered");
    };
    await expect.poll(tapOn, QUICKLY).toBe(0);
  }

  playTo = (goal: string) => this.tab.run(pressUntil, { wanted: goal, controls: CONTROLS, painted: false });

  /** Starts a game's shortest match against bots, from its start screen. */
  async start(home: string, game: keyof typeof SHORT) {
    await this.open(home);
    const choices = JSON.stringify({ [game]: { ...QUICK, options: SHORT[game] } });
    await this.tab.run((text) => {
      localStorage.clear();
      localStorage.setItem("parlor.choices.v1", text);
      dispatchEvent(new StorageEvent("storage", { key: "parlor.choices.v1" }));
    }, choices);
    await this.tap(`[data-game=${game}] a[href="#/new/${game}"]`);
    await this.tap(".start-go button");
    await this.waitFor(`.table-turn, ${ENDING}`);
  }

  /** Leaves a screenshot in the test's folder of test-results. */
  async photograph(name: string) {
    const picture = await this.tab.screenshot();
    if (picture) writeFileSync(base.info().outputPath(`${name}.png`), picture);
  }
}

/** Each worker keeps one browser, from the file that its project is named after. */
export const test = base.extend<{ phone: Phone; tables: Tables }, { tab: Tab; server: Server }>({
  server: serverFixture,
  tab: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const tab = await (await import(`./${project.name}`)).open();
      await use(tab);
      await tab.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  tables: async ({ server }, use) => {
    await server.start();
    await use(new Tables(server));
  },
  phone: async ({ tab }, use, { expectedStatus }) => {
    const phone = new Phone(tab);
    await use(phone);
    if (base.info().status !== expectedStatus) await phone.photograph("failure");
    await phone.expectNoErrors();
  },
});
