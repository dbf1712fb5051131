import puppeteer from "puppeteer-core";
import { findFirefox } from "../support/programs";
import { PHONE, type Tab } from "./tab";

const PREFERENCES = {
  // No background networking. The tests' servers have addresses, so no name needs looking up.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  // As a player has it. Puppeteer would let a file read its neighbours.
  "security.fileuri.strict_origin_policy": true,
  "intl.accept_languages": "en-GB",
  "ui.prefersReducedMotion": 1,
  // Work that a page of a few seconds cannot repay.
  "javascript.options.wasm_optimizingjit": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.newtab.preload": false,
};

/** The system's Firefox, through WebDriver BiDi. */
export async function open(): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: PHONE,
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    run: (work, argument) => page.evaluate(work, argument),
    click: (x, y) => page.mouse.click(x, y),
    pick: async (path) => (await page.$("input[type=file]"))?.uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
