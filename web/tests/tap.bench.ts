import type { Page } from "@playwright/test";
import { slowDown, summary } from "./support/bench";
import { button, CONTROLS, openStart, SHORT, test } from "./support/offline";

const AGAIN = ".after-match-orders";
/** The tests detonate to end Outliar at once, which would leave its cards untapped. */
const UNHURRIED = ".ol-dock [data-action]:enabled:not([aria-disabled=true], [data-action=detonate])";
const TAPS = 15;
const LONG_MATCH = { yixing: { hands: 4 }, outliar: { games: 5 }, disland: { games: 3 } };
/** Event Timing rounds to 8 ms, and says nothing of an event that is quicker than this. */
const QUICKEST = 16;

test.use({ hasTouch: true });

/** Waits, as a person would, until the table is still. Returns the most pressing control in sight. */
const nextControl = (page: Page) =>
  page.evaluate(
    async (controls) => {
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
    },
    [UNHURRIED, ...CONTROLS, "[data-action=continue]", AGAIN],
  );

for (const game of Object.keys(SHORT) as (keyof typeof SHORT)[]) {
  test(`taps on a slowed page in ${game}`, async ({ page, file }) => {
    await openStart(page, `${file}#/new/${game}`, { options: LONG_MATCH[game], coach: true }, false);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await button(page, "Start the game").tap();
    await page.locator(".table-stage").waitFor();
    await slowDown(page);
    const events = await page.evaluateHandle((durationThreshold) => {
      const seen: PerformanceEntry[] = [];
      const wanted = { type: "event", durationThreshold };
      new PerformanceObserver((list) => seen.push(...list.getEntries())).observe(wanted);
      return seen;
    }, QUICKEST);
    const times: Record<string, number[]> = {};
    let control = await nextControl(page);
    for (let tap = 0; tap < TAPS && control.name !== AGAIN; tap++) {
      const { name, x, y } = control;
      await page.touchscreen.tap(x, y);
      control = await nextControl(page);
      const durations = await events.evaluate((seen) => seen.splice(0).map(({ duration }) => duration));
      times[name] = [...(times[name] ?? []), Math.max(QUICKEST, ...durations)];
    }
    console.log(`${game}, a tap: ${summary(Object.values(times).flat())}`);
    for (const [name, list] of Object.entries(times)) console.log(`  ${name}: ${summary(list)}`);
  });
}
