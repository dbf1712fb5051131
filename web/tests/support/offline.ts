import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { test as base, expect } from ".";
import { menuButton } from "./screens";

/** The offline file's address. */
export const OFFLINE_FILE = pathToFileURL(`${process.env.PARLOR_HTML}`).href;

export const test = base.extend<{ unplugged: string[]; file: string }>({
  file: OFFLINE_FILE,
  unplugged: [
    async ({ context, file }, use) => {
      const asked: string[] = [];
      await context.setOffline(true);
      context.on("request", (request) => {
        const [url] = request.url().split("#");
        if (url !== file && !/^(blob|data):/.test(url)) asked.push(url);
      });
      await use(asked);
      expect(asked).toEqual([]);
    },
    { auto: true },
  ],
});

/** The shortest match of each game. */
export const SHORT = {
  yixing: { hands: 1, min_discard: 1, min_self_drawn: 1 },
  outliar: { games: 1 },
  disland: { games: 1, turns: 3 },
};

/** A start screen's choices for a quick game. The coach thinks for longer than all the bots together. */
export const QUICK = { pace: "instant", level: "easy", coach: false };

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
export const ending = (page: Page) => button(page, "Play again");

/** Opens a start screen, with these choices remembered from an earlier visit. */
export async function openStart(page: Page, url: string, choices: object = {}, oneTap = true) {
  const game = url.split("/").pop() as keyof typeof SHORT;
  const remembered = { [game]: { ...QUICK, options: SHORT[game], ...choices } };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${url.split("#")[0]}#/`);
  // Not in an init script: a busy Chromium gives an empty storage to a file that asks for it that early.
  await page.evaluate(
    (items) => {
      for (const [key, value] of Object.entries(items)) {
        localStorage.setItem(key, JSON.stringify(value));
        dispatchEvent(new StorageEvent("storage", { key }));
      }
    },
    { "parlor.choices.v1": remembered, "parlor.one-tap-discard.v1": oneTap },
  );
  await page.goto(url);
}

export async function startAlone(page: Page, file: string, game: string, choices?: object) {
  await openStart(page, `${file}#/new/${game}`, choices);
  await button(page, "Start the game").click();
  await expect(menuButton(page)).toBeAttached();
}

/** The controls of all three games and of a shared device, the most pressing first. */
export const CONTROLS = [
  ".party-cover .button-primary",
  ".party-strip .button-primary",
  "dialog[open] .button-primary",
  ".yx-claim",
  "[data-asked=true] .yx-slot[data-forbidden=false]",
  ".ol-dock [data-action=detonate]:enabled:not([aria-disabled=true])",
  ".ol-dock [data-action]:enabled:not([aria-disabled=true])",
  ".di-dock .button-primary:enabled",
  '.di-target[aria-pressed="false"]',
  '.di-plate[aria-pressed="false"]',
  '.di-card:not([aria-pressed="true"])',
  ".di-dock .button:enabled",
];

/** Runs in the page, and presses whatever is offered until `wanted` is there. Unpainted, that is far quicker. */
export async function pressUntil({
  wanted,
  controls,
  painted,
}: {
  wanted: string;
  controls: string[];
  painted: boolean;
}) {
  if (!painted) document.body.style.visibility = "hidden";
  while (!document.querySelector(wanted)) {
    const offered = controls.map((each) => [...document.querySelectorAll<HTMLElement>(each)].pop());
    offered.find(Boolean)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((next) => setTimeout(next, 15));
  }
  document.body.style.visibility = "";
}

export const playTo = (page: Page, wanted = ".after-match-orders", painted = false) =>
  page.evaluate(pressUntil, { wanted, controls: CONTROLS, painted });

export const YOUR_DISCARD = ".yx-hand[data-asked=true] .yx-slot[data-forbidden=false]";

/** Every stored page, after `damage` has been written over the last one of that table. */
export const storedPages = (page: Page, damage?: { id: string; data: unknown }) =>
  page.evaluate(async (harm) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((finish) => request.addEventListener("success", () => finish(request.result)));
    const store = (await done(indexedDB.open("parlor")))
      .transaction("pages", "readwrite")
      .objectStore("pages");
    const rows = () => done<{ id: string; seq: number; data: unknown }[]>(store.getAll());
    if (harm)
      await done(store.put({ ...(await rows()).reverse().find(({ id }) => id === harm.id), ...harm }));
    return rows();
  }, damage);
