import type { Browser, Page } from "@playwright/test";
import { SLOWDOWN, slowDown, summary } from "./support/bench";
import { button, openStart, playTo, SHORT, startAlone, test } from "./support/offline";
import { guess, PRACTICE } from "./support/training";

const RUNS = 5;

const measured = (page: Page, name: string) =>
  page.evaluate((wanted) => performance.getEntriesByName(wanted).map(({ duration }) => duration), name);

/** The CPU time of the busiest page and its Worker so far, in milliseconds. */
async function worked(browser: Browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return 1000 * Math.max(...processInfo.map(({ type, cpuTime }) => (type === "renderer" ? cpuTime : 0)));
}

/** Taps through to a table as fast as the page allows, timing each screen from the start of the load. */
async function hurry() {
  const painted = async (selector: string) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    return document.querySelector<HTMLElement>(selector);
  };
  const play = await painted(".game-card .button-primary");
  performance.measure("home");
  play?.click();
  (await painted(".start-go button"))?.click();
  await painted(".yx-hand");
  performance.measure("table");
}

/** Times the Worker's silence before each move that it stores. With no pauses, that is all thinking. */
function timeMoves() {
  const post = Worker.prototype.postMessage;
  let start = 0;
  Worker.prototype.postMessage = function (message: { type: string }) {
    if (message.type === "start") {
      this.addEventListener("message", ({ data, timeStamp }) => {
        if (data.type === "append") performance.measure("move", { start, end: Math.max(start, timeStamp) });
      });
    }
    if (message.type === "stored" || message.type === "call") start = performance.now();
    post.call(this, message);
  };
}

function timeLongTasks() {
  new PerformanceObserver((list) => {
    for (const { startTime: start, duration } of list.getEntries())
      performance.measure("long", { start, duration });
  }).observe({ type: "longtask" });
}

test("opening the file", async ({ browser, file }) => {
  const times = { home: [] as number[], table: [] as number[] };
  const work: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.addInitScript(hurry);
    await page.goto(file);
    await page.waitForFunction(() => performance.getEntriesByName("table").length);
    for (const [name, list] of Object.entries(times)) list.push(...(await measured(page, name)));
    work.push(await worked(browser));
    await page.close();
  }
  for (const [name, list] of Object.entries(times)) console.log(`${name}: ${summary(list)}`);
  console.log(`CPU until the table: ${summary(work)}`);
});

for (const game of Object.keys(SHORT)) {
  // Chromium slows only the page's thread, so the Worker's times are multiplied instead.
  test(`hard bots think in ${game}`, async ({ page, file }) => {
    await page.addInitScript(timeMoves);
    await startAlone(page, file, game, { level: "hard", coach: true });
    await playTo(page);
    const moves = (await measured(page, "move")).map((time) => time * SLOWDOWN);
    console.log(`${game}, a move times ${SLOWDOWN}: ${summary(moves)}`);
  });

  test(`a slowed page plays ${game}`, async ({ page, file }) => {
    test.slow();
    await openStart(page, `${file}#/new/${game}`, { level: "hard", coach: true });
    await button(page, "Start the game").waitFor();
    await slowDown(page);
    await page.evaluate(timeLongTasks);
    await button(page, "Start the game").click();
    await playTo(page, undefined, true);
    console.log(`${game}, tasks over 50 ms: ${summary(await measured(page, "long"))}`);
  });
}

/** Taps Next, and times the way to the next puzzle's paint. */
async function timeNext() {
  const start = performance.now();
  document.querySelector<HTMLElement>("dialog .button-primary")?.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".yg-words .yg-grade"));
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}

// The Worker cannot be slowed, so the learner thinks that much less.
test("the next puzzle, after five seconds on the last", async ({ page, file }) => {
  test.setTimeout(300_000);
  await page.goto(`${file}${PRACTICE}?set=mixed`);
  await page.locator(".yg-words .yg-grade").waitFor();
  await slowDown(page);
  const times: number[] = [];
  for (let count = 0; count < 42; count++) {
    await Promise.all([guess(page), page.waitForTimeout(5000 / SLOWDOWN)]);
    times.push(await page.evaluate(timeNext));
  }
  console.log(`the next puzzle: ${summary(times)}`);
});
