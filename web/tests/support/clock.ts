import { expect, type Page } from "@playwright/test";

/** Less than the page waits for a pong or an acknowledgement, so that it keeps its link. */
const JUMP_MS = 1000;

/** Stops an installed clock. It tries again if the page's time has already passed the stop. */
export const stopClock = (page: Page) =>
  expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + JUMP_MS)).toPass({
    timeout: 20_000,
  });
