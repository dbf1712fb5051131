import type { Page } from "@playwright/test";
import { test as base, expect, type Seat } from "./support";
import { discardOn, handOn, menuButton, reachDiscard } from "./support/screens";
import type { Tables } from "./support/tables";

const test = base.extend<{ seat: Seat }>({
  seat: async ({ tables }, use) => {
    const seat = await tables.create();
    await reachDiscard(tables, seat);
    await use(seat);
  },
});

const reconnecting = (page: Page) => page.getByText("Reconnecting…");

async function expectCaughtUp(page: Page, tables: Tables, seat: Seat) {
  const { legal } = await reachDiscard(tables, seat);
  const kinds = legal.map((action) => action.split(" ")[1]);
  await expect.poll(async () => [...new Set(await handOn(page))]).toEqual(kinds.sort());
}

/** Plays on without the page, far enough that the hand must differ. */
async function playElsewhere(tables: Tables, seat: Seat) {
  for (let turn = 0; turn < 3; turn++) {
    const { id, legal } = await reachDiscard(tables, seat);
    await tables.act(seat, id, legal[0]);
  }
  await reachDiscard(tables, seat);
}

async function expectDiscardTaken(page: Page, tables: Tables, seat: Seat, meanwhile?: () => Promise<void>) {
  const { id } = await reachDiscard(tables, seat);
  await discardOn(page);
  await meanwhile?.();
  await expect.poll(async () => (await tables.snapshot(seat)).prompt?.id ?? 0).toBeGreaterThan(id);
}

/** Stands between the page and the server, and passes on the messages that `passes` allows. */
async function tapSocket(page: Page) {
  const link = { sockets: 0, passes: (_message: string) => true };
  await page.routeWebSocket(/socket/, (socket) => {
    link.sockets++;
    socket.connectToServer().onMessage((message) => link.passes(String(message)) && socket.send(message));
  });
  return link;
}

test("a reload resumes the hand", async ({ page, tables, seat }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await tables.open(page, seat);
  await expectDiscardTaken(page, tables, seat);
  await expectCaughtUp(page, tables, seat);
  await page.reload();
  await expectCaughtUp(page, tables, seat);
  await expectDiscardTaken(page, tables, seat);
});

test("a killed server resumes the hand, with a move made while it was away", async ({
  page,
  tables,
  seat,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION|WebSocket connection/);
  await tables.open(page, seat);
  await expectCaughtUp(page, tables, seat);
  const { id } = await reachDiscard(tables, seat);
  await server.stop();
  await expect(reconnecting(page)).toBeVisible();
  await menuButton(page).click();
  await expect(page.getByRole("dialog").getByText("Reconnecting…")).toBeVisible();
  await page.keyboard.press("Escape");
  await discardOn(page);
  await server.start();
  await expect(reconnecting(page)).toBeHidden();
  await expect.poll(async () => (await tables.snapshot(seat)).prompt?.id ?? 0).toBeGreaterThan(id);
  await expectCaughtUp(page, tables, seat);
});

test("a move goes on the socket", async ({ page, tables, seat }) => {
  const posted: string[] = [];
  page.on("request", (request) => request.url().endsWith("/actions") && posted.push(request.url()));
  await tables.open(page, seat);
  await expectDiscardTaken(page, tables, seat);
  await expectCaughtUp(page, tables, seat);
  expect(posted).toEqual([]);
});

test("a page whose scripts another release's node lacks loads again", async ({
  page,
  tables,
  seat,
  expectedErrors,
}) => {
  expectedErrors.push(/404|imported module|preload|MIME/);
  const asked = new Set<string>();
  await page.route("**/assets/*", (route) => {
    const first = !asked.has(route.request().url());
    asked.add(route.request().url());
    return first ? route.fulfill({ status: 404, json: {} }) : route.continue();
  });
  await tables.open(page, seat);
  await expect(page.locator(".yx-slot").first()).toBeVisible({ timeout: 20_000 });
});

test("a move that the socket loses takes the route, also after a lost reply and a 503", async ({
  page,
  tables,
  seat,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED|status of 503/);
  const sent: unknown[] = [];
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => String(message).includes('"action"') || server.send(message));
  });
  await page.route("**/actions", async (route) => {
    const attempt = sent.push(route.request().postData());
    if (attempt === 1) await route.fetch().then(() => route.abort());
    else if (attempt === 2) await route.fulfill({ status: 503, json: { error: { code: "try_again" } } });
    else await route.continue();
  });
  await tables.open(page, seat);
  await expectDiscardTaken(page, tables, seat, () => expect.poll(() => sent.length).toBe(3));
  expect(new Set(sent).size).toBe(1);
  await expect(page.locator(".toast")).toBeHidden();
});

test("a link that dies silently is noticed within 10 s, and catches up", async ({ page, tables, seat }) => {
  const link = await tapSocket(page);
  await tables.open(page, seat);
  await expectCaughtUp(page, tables, seat);
  link.passes = () => false;
  await playElsewhere(tables, seat);
  await expect(reconnecting(page)).toBeVisible({ timeout: 10_000 });
  link.passes = () => true;
  await expectCaughtUp(page, tables, seat);
  await expect(reconnecting(page)).toBeHidden();
});

test("waking reconnects without waiting for a timeout", async ({ page, tables, seat }) => {
  const link = await tapSocket(page);
  await tables.open(page, seat);
  await expectCaughtUp(page, tables, seat);
  // Pongs still arrive, so only waking can bring the page up to date.
  link.passes = (message) => !message.includes('"update"');
  await playElsewhere(tables, seat);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expectCaughtUp(page, tables, seat);
  expect(link.sockets).toBe(2);
});

test("a missing update brings a fresh snapshot", async ({ page, tables, seat }) => {
  const link = await tapSocket(page);
  await tables.open(page, seat);
  await expectCaughtUp(page, tables, seat);
  let updates = 0;
  link.passes = (message) => !message.includes('"update"') || ++updates !== 1;
  await playElsewhere(tables, seat);
  await expectCaughtUp(page, tables, seat);
  expect(link.sockets).toBe(2);
});

test("a table that does not exist says so", async ({ page }) => {
  await page.goto("#/t/nowhere");
  await expect(page.getByText("This table does not exist")).toBeVisible();
});

test("a seat that is not ours can be watched instead", async ({ page, tables, seat }) => {
  await tables.open(page, { ...seat, token: "0".repeat(64) });
  await expect(page.getByText("This seat is no longer yours.")).toBeVisible();
  await page.getByRole("button", { name: "Watch" }).click();
  await expect(page.getByRole("button", { name: "Menu" })).toBeVisible();
  expect(await handOn(page)).toEqual([]);
});
