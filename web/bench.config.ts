import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/programs";

// One page at a time, in a browser as players have it.
export default defineConfig({
  testDir: "tests",
  testMatch: "*.bench.ts",
  globalSetup: "./tests/support/build.ts",
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    launchOptions: { executablePath: findChromium() },
  },
});
