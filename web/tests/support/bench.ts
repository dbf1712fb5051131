import type { Page } from "@playwright/test";

export const SLOWDOWN = 4;

export const median = (times: number[]) => [...times].sort((a, b) => a - b)[times.length >> 1] ?? 0;

export function summary(times: number[]) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${median(sorted)} ms, most ${sorted.at(-1) ?? 0} ms, of ${sorted.length}`;
}

/** Slows the page's own thread. Chromium cannot slow a Worker. */
export async function slowDown(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}
