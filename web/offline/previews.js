// Writes public/previews: a picture for each game's invitations, from its card on the home screen, and one for any
// other link. Run it after `make offline`, whenever a card's picture changes.
// Usage: CHROMIUM=/usr/bin/chromium node previews.js
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { web } from "./parts.js";
import { WORDS } from "./words.js";

/** The shape that chat apps show whole. Some keep only the square in the middle. */
const SIZE = { width: 400, height: 210 };

/** @param {string} game */
const onlyArt = (game) => `
  [data-game=${game}] .game-card-art { position: fixed; z-index: 9; inset: 0; height: auto; padding: 18px 14px; }
  [data-game=${game}] .game-card-art > div { max-width: 330px; }`;

const ONLY_LANTERN = `${onlyArt("yixing")}
  .game-card-art > div { display: none; }
  .lantern { position: fixed; z-index: 10; inset: 0; width: 104px; margin: auto; }`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: SIZE, deviceScaleFactor: 2, reducedMotion: "reduce" });
await page.goto(pathToFileURL(join(web, "../dist/parlor.html")).href);
await page.locator(".game-card").first().waitFor();
const styles = [
  ["parlor", ONLY_LANTERN],
  ...Object.keys(WORDS.en.games).map((game) => [game, onlyArt(game)]),
];
for (const [name, style] of styles)
  await page.screenshot({ path: join(web, `public/previews/${name}.jpg`), quality: 72, style });
await browser.close();
