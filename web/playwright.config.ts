import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumLaunch } from "./tests/support/programs";

/** Playwright only runs these tests. tests/engines drives the browser. */
const engine = (name: string) => ({ name, testDir: "tests/engines", fullyParallel: false });

export default defineConfig({
  globalSetup: "./tests/support/build.ts",
  forbidOnly: true,
  fullyParallel: true,
  workers: Math.min(8, availableParallelism()),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    engine("firefox"),
    engine("webkit"),
    {
      name: "chromium",
      testDir: "tests",
      testIgnore: "engines/**",
      use: {
        locale: "en-GB",
        viewport: { width: 390, height: 844 },
        // Animation is costly to draw. The tests that are about it, and one for each game, turn it on.
        contextOptions: { reducedMotion: "reduce" },
        launchOptions: chromiumLaunch(),
        screenshot: "only-on-failure",
      },
    },
  ],
});
