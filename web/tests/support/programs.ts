import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A program of the system's: the one in a variable, or the first of these names on PATH. The tests download none. */
function findProgram(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[variable] ||
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Run scripts/need-browsers, or set ${variable}.`);
  return found;
}

/** The headless shell is the same engine without a browser's windows, and opens a page far sooner. */
export const findChromium = () =>
  findProgram(
    "CHROMIUM",
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
  );

/** Browsers trust 127.0.0.1. Under this name, the same server is as insecure as one on a LAN. */
export const LAN = "parlor.test";

export const chromiumLaunch = () => ({
  executablePath: findChromium(),
  args: [
    `--host-resolver-rules=MAP ${LAN} 127.0.0.1`,
    "--no-proxy-server",
    // Work that a page of a few seconds cannot repay.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--liftoff-only",
  ],
});

export const findFirefox = () => findProgram("FIREFOX", "firefox-esr", "firefox");
export const findWebKitDriver = () => findProgram("WEBKIT_DRIVER", "WebKitWebDriver");
