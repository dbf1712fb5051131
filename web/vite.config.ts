import { defineConfig } from "vite";

// WeChat on Android ships an older Chromium than the phone's own browser.
const browsers = ["chrome88", "safari15.4", "ios15.4", "firefox98"];

export default defineConfig({
  base: "./",
  build: {
    target: browsers,
    cssTarget: browsers,
    // The content security policy allows data: addresses for images only.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: {
    host: "127.0.0.1",
    proxy: { "/api": { target: process.env.PARLOR_URL ?? "http://127.0.0.1:8080", ws: true } },
  },
});
