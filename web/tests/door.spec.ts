import { expect } from "./support";
import { audit } from "./support/audit";
import { REFUSED, shownLink } from "./support/circles";
import { arrive, chooseInMenu, sleep, tap, test } from "./support/friends";
import { Server } from "./support/server";

test("the host gives an absent player's seat to their new phone, and everyone is told", async ({
  seatFriends,
  phone,
  tables,
}) => {
  const [mei, ren] = await seatFriends();
  await arrive(tables, mei, ren);
  await chooseInMenu(mei.page, "Players");
  const offer = mei.page.getByRole("button", { name: "Give to their new phone" });
  await expect(offer).toHaveCount(0);
  await sleep(ren);
  await expect(offer).toBeVisible();
  await audit(mei.page, "players");
  await offer.click();
  const fresh = await phone();
  await fresh.goto(await shownLink(mei.page));
  await tap(fresh, "Play here");
  await expect(fresh.locator(".yx-slot").nth(12)).toBeVisible();
  await expect(mei.page.locator("dialog")).toHaveCount(2);
  await mei.page.reload();
  await mei.page.getByRole("button", { name: /Chat/ }).click();
  await expect(mei.page.locator("[data-notice]")).toHaveText(
    "RenThis seat was recovered, and is now on a new device.",
  );
  await ren.page.goto(`./#/t/${ren.id}`);
  await expect(ren.page.getByText("Mei has given your seat to another device.")).toBeVisible();
});

test("a removed player stays out until let back in, and the host can lock and delete", async ({
  seatFriends,
  tables,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const [mei, ren] = await seatFriends({ autostart: false });
  for (const friend of [mei, ren]) await tables.open(friend.page, friend);
  await mei.page.getByRole("button", { name: /Ren/ }).click();
  await tap(mei.page, "Remove from the table");
  await tap(ren.page, "Watch");
  await ren.page.getByRole("textbox", { name: "Your name" }).fill("Somebody else");
  await tap(ren.page, "Take a seat");
  await expect(ren.page.locator(".toast")).toContainText("The host removed you");

  await mei.page.getByRole("switch", { name: "Lock the table" }).click();
  await expect(ren.page.getByText("This table is locked")).toBeVisible();
  await tap(mei.page, "Let back in");
  await mei.page.getByRole("switch", { name: "Lock the table" }).click();
  await tap(ren.page, "Take a seat");
  await expect(mei.page.locator(".lobby-seat b").nth(1)).toHaveText("Somebody else");

  await tap(mei.page, "Delete the table");
  await tap(mei.page, "Delete");
  await expect(mei.page.locator(".home")).toBeVisible();
  await expect(ren.page.getByText("This table does not exist")).toBeVisible();
});

test("a server that wants its key asks for it once", async ({ phone, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  const server = new Server();
  server.flags = ["--create-key", "open-sesame"];
  await server.start();
  const page = await phone();
  try {
    await page.goto(server.url);
    const openTable = () => page.getByRole("button", { name: "Play with friends" }).first().click();
    await openTable();
    await page.getByRole("textbox", { name: "Key" }).fill("芝麻开门");
    await audit(page, "key");
    await tap(page, "Go on");
    await expect(page.getByText("That is not the key.")).toBeVisible();
    await page.getByRole("textbox", { name: "Key" }).fill(" ｏｐｅｎ-sesame ");
    await tap(page, "Go on");
    await expect(page.locator(".lobby")).toBeVisible();
    await page.goto(server.url);
    await openTable();
    await expect(page.locator(".lobby")).toBeVisible();
  } finally {
    await page.close();
    await server.dispose();
  }
});
