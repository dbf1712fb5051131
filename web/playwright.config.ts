import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/chromium";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/build.ts",
  forbidOnly: true,
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 390, height: 844 },
    launchOptions: { executablePath: findChromium() },
    screenshot: "only-on-failure",
  },
});
