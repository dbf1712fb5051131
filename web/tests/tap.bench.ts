import type { BrowserContext, Page } from "@playwright/test";
import { median, slowDown, summary } from "./support/bench";
import { CONTROLS, openStart, SHORT, test } from "./support/offline";

const START = ".button-primary.button-large";
const AGAIN = ".after-match-orders";
/** The tests detonate to end Outliar at once, which would leave its cards untapped. */
const UNHURRIED = ".ol-dock [data-action]:enabled:not([aria-disabled=true], [data-action=detonate])";
const TAPS = 15;
const LONG_MATCH = { yixing: { hands: 4 }, outliar: { games: 5 }, disland: { games: 3 } };
/** Event Timing rounds to 8 ms, and says nothing of an event that is quicker than this. */
const QUICKEST = 16;

/** The least that a tap can cost: a page whose one button counts its taps. */
const BARE_PAGE = `<!doctype html><button onclick="this.textContent++" style="padding: 1em">0</button>`;

test.use({ hasTouch: true });

/** Waits, as a person would, until the table is still. Returns the most pressing control in sight. */
const nextControl = (page: Page, wanted: string[]) =>
  page.evaluate(async (controls) => {
    const STILL_MS = 400;
    for (;;) {
      await new Promise<void>((done) => {
        const finish = () => done(changes.disconnect());
        let timer = setTimeout(finish, STILL_MS);
        const changes = new MutationObserver(() => {
          clearTimeout(timer);
          timer = setTimeout(finish, STILL_MS);
        });
        changes.observe(document.body, { subtree: true, childList: true });
      });
      for (const control of controls) {
        for (const element of [...document.querySelectorAll(control)].reverse()) {
          const box = element.getBoundingClientRect();
          const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
          const again = element.matches("[aria-pressed=true]") ? " again" : "";
          if (element.contains(document.elementFromPoint(x, y))) return { name: control + again, x, y };
        }
      }
    }
  }, wanted);

/** Taps whatever is offered on a slowed page, and returns the times until each paint, by control. */
async function timeTaps(page: Page, controls: string[]) {
  await slowDown(page);
  const events = await page.evaluateHandle((durationThreshold) => {
    const seen: PerformanceEntry[] = [];
    const wanted = { type: "event", durationThreshold };
    new PerformanceObserver((list) => seen.push(...list.getEntries())).observe(wanted);
    return seen;
  }, QUICKEST);
  const times: Record<string, number[]> = {};
  let control = await nextControl(page, controls);
  for (let tap = 0; tap < TAPS && control.name !== AGAIN; tap++) {
    const { name, x, y } = control;
    await page.touchscreen.tap(x, y);
    control = await nextControl(page, controls);
    const durations = await events.evaluate((seen) => seen.splice(0).map(({ duration }) => duration));
    times[name] = [...(times[name] ?? []), Math.max(QUICKEST, ...durations)];
  }
  return times;
}

/** A slowed page keeps a core busy, so this one is closed before the game's is slowed. */
async function timeBareButton(context: BrowserContext) {
  const page = await context.newPage();
  await page.setContent(BARE_PAGE);
  const times = await timeTaps(page, ["button"]);
  await page.close();
  return Object.values(times).flat();
}

for (const game of Object.keys(SHORT) as (keyof typeof SHORT)[]) {
  test(`taps on a slowed page in ${game}`, async ({ context, page, file }) => {
    const bare = await timeBareButton(context);
    await openStart(page, `${file}#/new/${game}`, { options: LONG_MATCH[game], coach: true }, false);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    // No locator is used, as none is on the bare page: Playwright would add its own listeners to every tap.
    const start = await nextControl(page, [START]);
    await page.touchscreen.tap(start.x, start.y);
    const times = await timeTaps(page, [UNHURRIED, ...CONTROLS, "[data-action=continue]", AGAIN]);
    const all = Object.values(times).flat();
    console.log(`the bare button, a tap: ${summary(bare)}`);
    console.log(
      `${game}, a tap: ${summary(all)}; ${(median(all) / median(bare)).toFixed(1)} times the bare button`,
    );
    for (const [name, list] of Object.entries(times)) console.log(`  ${name}: ${summary(list)}`);
  });
}
