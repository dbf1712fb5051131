import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { By, Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findWebKitDriver } from "../support/programs";
import { PHONE, type Tab } from "./tab";

/** The driver's screenshot sometimes never answers. */
const SCREENSHOT_MS = 4000;
const START_MS = 60_000;

/** Runs in the page. The driver takes its screenshot at the next frame, which a still page never draws. */
function keepDrawing() {
  const dot = document.body.appendChild(document.createElement("i"));
  dot.style.cssText = "position:fixed;top:0;left:0;width:1px;height:1px;z-index:99;background:gray";
  dot.animate({ background: ["black", "white"] }, 1000).finished.then(() => dot.remove());
}

/** WebKitGTK's MiniBrowser on a screen of its own, through WebDriver. It does no background networking. */
export async function open(): Promise<Tab> {
  const port = await findFreePort("127.0.0.1");
  const home = mkdtempSync(join(tmpdir(), "parlor-webkit-"));
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");
  const screen = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24"];
  const service = spawn("xvfb-run", [...screen, findWebKitDriver(), "--host=127.0.0.1", `--port=${port}`], {
    // A group of its own, so that one signal ends the screen, the driver and the browser.
    detached: true,
    stdio: "ignore",
    env: {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: home,
      LANG: "C.UTF-8",
      LANGUAGE: "en_GB",
      NO_AT_BRIDGE: "1",
      // A page of a few seconds cannot repay the optimising compilers.
      JSC_useOMGJIT: "0",
      JSC_useFTLJIT: "0",
      // With no graphics card, compositing costs more than the page itself.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    },
  });
  const stopped = once(service, "exit");
  const stop = async () => {
    if (service.pid && service.exitCode === null) process.kill(-service.pid, "SIGTERM");
    await stopped;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  let driver: WebDriver;
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, START_MS);
    const timeouts = { script: 240_000 };
    driver = WebDriver.createSession(new Executor(new HttpClient(address)), new Capabilities({ timeouts }));
    // The window cannot be narrower than its toolbar, which is about 450 px.
    await driver.manage().window().setRect(PHONE);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    run: (work, argument) => driver.executeScript(work, argument ?? null),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    pick: (path) => driver.findElement(By.css("input[type=file]")).sendKeys(path),
    async screenshot() {
      await driver.executeScript(keepDrawing);
      return Promise.race([
        driver.takeScreenshot().then((picture) => Buffer.from(picture, "base64")),
        sleep(SCREENSHOT_MS, undefined, { ref: false }),
      ]).catch(() => undefined);
    },
    close: stop,
  };
}
