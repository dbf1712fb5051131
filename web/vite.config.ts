import { readFileSync } from "node:fs";
import { defineConfig, minify, type Plugin, transformWithOxc } from "vite";
import { installable } from "./offline/installable.js";
import { WORDS } from "./offline/words.js";

// WeChat on Android ships an older Chromium than the phone's own browser.
const browsers = ["chrome88", "safari15.4", "ios15.4", "firefox98"];

/** Puts src/reload.ts inside the server's page, since it must run when no other script has loaded. */
const inlineReload: Plugin = {
  name: "inline-reload",
  async transformIndexHtml(html) {
    const source = readFileSync(new URL("src/reload.ts", import.meta.url), "utf8");
    const { code } = await transformWithOxc(`(() => {${source}})()`, "reload.ts", { target: browsers });
    return html.replace("<title>", `<script>${(await minify("reload.js", code)).code}</script>\n    <title>`);
  },
};

/** The first screen waits for the server's games, so they travel beside the script rather than after it. */
const preloadGames: Plugin = {
  name: "preload-games",
  transformIndexHtml: () => [
    {
      tag: "link",
      attrs: { rel: "preload", as: "fetch", href: "api/games", crossorigin: true },
      injectTo: "head",
    },
  ],
};

/** The server words a link's preview from this file. */
const previewWords: Plugin = {
  name: "preview-words",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "previews/words.json", source: JSON.stringify(WORDS) });
  },
};

/** The offline file and the static site are built with this configuration too, in modes of their own. */
const forServer = (plugin: Plugin): Plugin => ({ ...plugin, apply: (_, { mode }) => mode === "production" });

export default defineConfig({
  plugins: [inlineReload, preloadGames, installable, previewWords].map(forServer),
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
