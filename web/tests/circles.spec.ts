import type { Page } from "@playwright/test";
import type { View } from "../src/kit/wire/circle.gen";
import { expect } from "./support";
import { audit, auditSheet } from "./support/audit";
import { gather, REFUSED, seatMembers, shownLink, visit } from "./support/circles";
import { tap, test } from "./support/friends";

const people = (page: Page) => page.locator(".circle-people li");
const person = (page: Page, name: string) => people(page).getByRole("button", { name });
const toast = (page: Page) => page.locator(".toast");
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function joinAs(page: Page, link: string, name: string, action = "Join the circle") {
  await page.goto(link);
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await tap(page, action);
}

test("a family starts a circle, calls each other, and sits down in one tap", async ({ page, phone }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Start a circle" }).click();
  await page.getByRole("textbox", { name: "Circle’s name" }).fill("<b>外婆家</b>");
  await page.getByRole("textbox", { name: "Your name" }).fill("Mei");
  await audit(page, "new circle");
  await button(page, "Start the circle").dblclick();
  await tap(page, "Invite");
  const link = await shownLink(page);
  await audit(page, "inviting");
  await page.keyboard.press("Escape");

  const ren = await phone();
  await ren.goto(`${link}。快来`);
  await expect(ren.getByRole("heading", { name: "You are invited to <b>外婆家</b>" })).toBeVisible();
  await audit(ren, "invitation");
  await joinAs(ren, link, "Ren");
  await expect(people(page)).toHaveText([/MeiYou/, /RenHere/]);
  await ren.getByRole("link", { name: "Home" }).click();
  await expect(ren.locator(".home-main > :first-child")).toContainText("1 other is here");

  await tap(page, "Open a table of Yixing Mahjong");
  await tap(page, "Call the circle to this table");
  const line = await page.getByRole("textbox", { name: "Message" }).inputValue();
  await expect(toast(ren)).toHaveText(
    "Mei has a table of Yixing Mahjong open in <b>外婆家</b>. Come and sit!",
  );
  await expect(ren.locator(".my-circle")).toContainText("Mei is calling");
  await audit(ren, "home");
  await audit(page, "calling");
  await ren.locator(".my-circle a").click();
  await audit(ren, "circle");
  await tap(ren, "Take a seat");
  await expect(ren.locator(".lobby-seat[data-own=true]")).toContainText("Ren");

  // The pasted line takes a newcomer through the door, and on to the table.
  const yui = await phone();
  await joinAs(yui, line.split("\n")[1], "Yui");
  await tap(yui, "Take a seat");
  await expect(page.locator(".lobby-seat b")).toHaveText(["Mei", "Ren", "Yui", "Seat 4"]);
  await yui.goBack();
  await expect(button(yui, "To my seat")).toBeVisible();
  await page.goto("./");
  await expect(page.locator(".my-circle")).toHaveCount(1);
});

test("a seat follows its member to a linked device, and an outsider sees nothing", async ({
  page,
  phone,
  tables,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const members = await gather(tables, ["Mei", "Ren"]);
  const [{ id }] = await seatMembers(tables, members);
  await visit(page, members[0]);
  await auditSheet(page, person(page, "Mei"));
  await person(page, "Mei").click();
  await tap(page, "Link another");
  const link = await shownLink(page);
  const tablet = await phone();
  await tablet.goto(`./#/t/${id}`);
  await expect(tablet.getByText("This table is for a circle’s members.")).toBeVisible();
  await tablet.goto(link);
  await audit(tablet, "claim");
  await tap(tablet, "Continue here");
  await expect(people(tablet)).toHaveCount(2);
  for (const device of [tablet, page]) {
    await device.goto(`./#/t/${id}`);
    await expect(device.locator(".yx-slot").nth(12)).toBeVisible();
  }
  await tablet.goto(link);
  await expect(tablet.getByText("This link has been used")).toBeVisible();
});

test("an owner lets someone back in, once the old phone has left the table", async ({
  page,
  phone,
  tables,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const members = await gather(tables, ["Mei", "Ren", "Yui"]);
  const [{ id }] = await seatMembers(tables, members.slice(0, 2));
  const [old, fresh, yui] = [await phone(), await phone(), await phone()];
  await visit(yui, members[2], "#/");
  await visit(old, members[1], `#/t/${id}`);
  await visit(page, members[0]);
  await expect(person(page, "Ren")).toContainText("At a table");
  await person(page, "Ren").click();
  await audit(page, "member");
  await tap(page, "Let back in on a new phone");
  await expect(page.getByRole("heading", { name: "The old device is still at a table." })).toBeVisible();
  await old.goto("./#/");
  await expect(page.locator(".circle-portrait")).toContainText("Here");
  await tap(page, "Try again");
  await fresh.goto(await shownLink(page));
  await tap(fresh, "Continue here");

  await expect(toast(yui)).toHaveText("Mei let Ren back in on a new device.");
  await expect(old.locator(".my-circle")).toContainText("was recovered on another device");
  await expect(fresh.locator(".circle-notices")).toContainText("Mei let Ren back in");
  await tap(fresh, "To my seat");
  await expect(fresh.locator(".yx-slot").nth(12)).toBeVisible();
});

test("the owner keeps the door", async ({ page, phone, tables, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  const [mei] = await gather(tables, ["Mei"]);
  await visit(page, mei);
  await auditSheet(page, button(page, "Circle settings"), async () => {
    await page.getByRole("switch", { name: "Approve newcomers" }).click();
    await expect(page.getByRole("switch", { name: "Approve newcomers" })).toBeChecked();
  });
  const ren = await phone();
  await joinAs(ren, `./#/c/${mei.id}`, "Ren", "Ask to join");
  await expect(ren.getByText("An owner of the circle has yet to let you in.")).toBeVisible();
  await expect(page.getByText("Ren asks to join.")).toBeVisible();
  await audit(page, "waiting");
  await tap(page, "Let in");
  await expect(people(ren)).toHaveCount(2);

  await person(page, "Ren").click();
  await tap(page, "Remove from the circle");
  await page.getByRole("switch", { name: "Also change the circle’s link" }).click();
  await tap(page, "Remove from the circle");
  await expect(ren.getByText("You are no longer a member of this circle.")).toBeVisible();
  await expect
    .poll(async () => (await tables.call<View>(`circles/${mei.id}`, undefined, mei.key)).invitation)
    .toBeTruthy();
  await tap(ren, "Join as someone new");
  await expect(ren.getByText("This link is out of date.")).toBeVisible();

  await tap(page, "Circle settings");
  await tap(page, "Delete the circle");
  await tap(page, "Delete the circle");
  await expect(page.locator(".home")).toBeVisible();
  await expect(page.locator(".my-circle")).toHaveCount(0);
});

test("a circle's house rules are those of its next table, and it can be handed on and left", async ({
  page,
  tables,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const [mei, ren] = await gather(tables, ["Mei", "Ren"]);
  const view = () => tables.call<View>(`circles/${mei.id}`, undefined, ren.key);
  await visit(page, mei);
  await tap(page, "Circle settings");
  await tap(page, "D-Island");
  await page.locator("dialog").last().getByRole("radio", { name: /Party/ }).check();
  await tap(page, "Save");
  await expect(page.locator("dialog")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await tap(page, "Open a table of Outliar");
  await page.getByRole("radio", { name: "D-Island" }).check();
  await expect(page.getByRole("radio", { name: /Party/ })).toBeChecked();

  await page.getByRole("link", { name: "Friday mahjong" }).click();
  await person(page, "Ren").click();
  await tap(page, "Hand the circle on");
  await tap(page, "Hand the circle on");
  await expect.poll(async () => (await view()).members.map(({ owner }) => owner)).toEqual([undefined, true]);
  await page.keyboard.press("Escape");
  await person(page, "Mei").click();
  await tap(page, "Leave and erase me");
  await tap(page, "Leave and erase me");
  await expect(page.locator(".home")).toBeVisible();
  expect((await view()).members.map(({ name }) => name)).toEqual(["Ren"]);
});

test("a join whose reply is lost makes one member, and the circle outlasts a restart", async ({
  page,
  tables,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_|WebSocket/);
  const [mei] = await gather(tables, ["Mei"]);
  await page.goto(`./#/c/${mei.id}`);
  await page.getByRole("textbox", { name: "Your name" }).fill("Ren");
  await page.route("**/join", (route) => route.fetch().then(() => route.abort()));
  await tap(page, "Join the circle");
  await expect(toast(page)).toContainText("Cannot reach the server");
  await page.unroute("**/join");
  await page.reload();
  await expect(people(page)).toHaveText([/RenYou/, /MeiAway/]);
  await server.restart();
  await tables.call(`circles/${mei.id}/join`, { name: "Yui" });
  await expect(people(page)).toHaveCount(3);
});

test("a big screen needs a member's code", async ({ page, phone, tables, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  const members = await gather(tables, ["Mei"]);
  const [{ id }] = await seatMembers(tables, members, { autostart: false });
  const tv = await phone();
  await tv.goto(`./#/stage/${id}`);
  await tv.getByRole("textbox", { name: "Screen code" }).fill("12345");
  await audit(tv, "screen code");
  await tv.keyboard.press("Enter");
  await expect(tv.getByText("That screen code does not work here.")).toBeVisible();
  await visit(page, members[0], `#/t/${id}`);
  await expect(page.locator(".lobby-seat[data-own=true]")).toBeVisible();
  await tap(page, "Show on a TV");
  await expect(page.locator(".stage-ways")).toBeVisible();
  const [, first, second] = (await shownLink(page)).match(/code=(\d{5})(\d{5})/) ?? [];
  await tv.getByRole("textbox", { name: "Screen code" }).fill(`${first} ${second}`);
  await tv.keyboard.press("Enter");
  await expect(tv.locator(".stage-name").first()).toHaveText("Mei");
  await tv.reload();
  await expect(tv.locator(".stage-name").first()).toHaveText("Mei");
});

test("a club finds a member among many, on a small phone", async ({ page, tables }) => {
  const members = await gather(
    tables,
    Array.from({ length: 30 }, (_, at) => `Great-aunt Wilhelmina the ${at}th`),
  );
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page, members[0]);
  await expect(people(page)).toHaveCount(8);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await auditSheet(page, button(page, "All members"), async () => {
    await page.getByRole("searchbox").fill("ＴＨＥ ２９");
    await expect(page.locator(".circle-members li")).toHaveCount(1);
    await page.getByRole("searchbox").fill("");
  });
});

test("a lobby calls to its own table, and finds a seat that its member took elsewhere", async ({
  page,
  tables,
  expectedErrors,
}) => {
  // The second call comes too soon to ring.
  expectedErrors.push(REFUSED, /status of 429/);
  const [mei] = await gather(tables, ["Mei"]);
  const open = (game: string) =>
    tables.call<{ id: string }>("tables", { game, circle: mei.id, seats: Array(4).fill("human") }, mei.key);
  const both = [await open("yixing"), await open("outliar")];
  await visit(page, mei);
  for (const [at, title] of ["Yixing Mahjong", "Outliar"].entries()) {
    await page.goto(`./#/t/${both[at].id}`);
    await expect(button(page, "Take a seat")).toBeVisible();
    await tables.call(`tables/${both[at].id}/join`, {}, mei.key);
    await tap(page, "Call the circle to this table");
    await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue(new RegExp(title));
    await page.keyboard.press("Escape");
  }
});

test("on a small phone, a free seat shows under eight faces", async ({ page, tables }) => {
  const [mei, ren] = await gather(tables, ["Mei", "Ren", "Yui", "Grandma", "Bo", "Lan", "Kai", "Aoi"]);
  await seatMembers(tables, [mei], { seats: ["human", "human", "easy", "easy"] });
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page, ren);
  await expect(button(page, "Take a seat")).toBeInViewport({ ratio: 1 });
});

test("a kept recovery link is replaced only on a yes", async ({ page, tables }) => {
  const [mei] = await gather(tables, ["Mei"]);
  const kept = await tables.call<{ ticket: string }>(
    `circles/${mei.id}/members/${mei.member}/recover`,
    {},
    mei.key,
  );
  await visit(page, mei);
  await person(page, "Mei").click();
  await tap(page, "Make a new one");
  await tap(page, "Cancel");
  expect(await tables.call(`circles/${mei.id}/claim`, { ...kept, peek: true })).toMatchObject({
    name: "Mei",
  });
});
