import { button, host, linkOn, nameBox, namesOn, seatOf, sit, test } from "./lobby-friends";
import { expect } from "./support";
import { audit } from "./support/audit";
import { handOn, heldSeat } from "./support/screens";

test("friends join by link and by code, are moved, removed and filled, and play begins", async ({
  page,
  device,
  tables,
}) => {
  const link = await host(page);
  await expect(button(page, "Start the game")).toBeDisabled();
  const ren = await sit(await device(link), "Ren");
  const bo = await device("");
  const code = await page.locator(".table-code").innerText();
  await bo.getByRole("textbox", { name: "Table code" }).fill(` ${code.toLowerCase()}`);
  await bo.keyboard.press("Enter");
  await sit(bo, "Bo");

  await seatOf(page, "Ren").click();
  await button(page, "Bo").click();
  await expect(namesOn(ren)).toHaveText(["Mei", "Bo", "Ren", "Seat 4"]);
  await expect(seatOf(ren, "Mei")).toBeDisabled();

  await seatOf(page, "Bo").filter({ hasText: "Here" }).click();
  await button(page, "Remove from the table").click();
  await expect(bo.getByText("Mei has removed you")).toBeVisible();
  await button(bo, "Watch").click();
  await expect(page.getByText("1 watching")).toBeVisible();

  await page.getByRole("radio", { name: "60 s" }).check();
  await page.locator("summary").click();
  await page.locator('[data-option="min_discard"]').getByRole("button", { name: "Increase" }).dblclick();
  await expect(ren.locator('[data-option="min_discard"] .field-control')).toHaveText("5");
  await expect(ren.getByText("60 s")).toBeVisible();
  await page.getByRole("radio", { name: "Rulebook" }).check();

  await button(page, "Fill with bots").click();
  await expect(ren.getByText("Waiting for Mei to start")).toBeVisible();
  await button(page, "Start the game").click();
  for (const each of [page, ren])
    await expect.poll(async () => (await handOn(each)).length).toBeGreaterThanOrEqual(13);
  const table = await tables.snapshot(await heldSeat(page));
  expect(table.seats.map(({ name }) => name)).toEqual(["Mei", "", "Ren", ""]);
  expect(table).toMatchObject({
    timer: 60,
    options: { preset: "rulebook", min_discard: 5, dealer_streak: false },
  });
});

test("a full table offers watching, and then the seat that frees up", async ({ page, device }) => {
  const link = await host(page);
  await button(page, "Fill with bots").click();
  await expect(button(page, "Start the game")).toBeEnabled();
  const late = await device(link);
  await expect(late.getByText("This table is full")).toBeVisible();
  await button(late, "Just watch").click();
  await button(page, "Free a bot’s seat").click();
  await sit(late, "Ren");
  await expect(namesOn(page)).toHaveText(["Mei", "Ren", "Oolong", "Jasmine"]);
});

test("hosting passes on when the host leaves", async ({ page, device }) => {
  const ren = await sit(await device(await host(page)), "Ren");
  await button(page, "Leave the table").click();
  await expect(button(page, "Play with friends").first()).toBeVisible();
  await expect(page.getByText("My tables")).toBeHidden();
  expect(await page.getByText("removed you").count()).toBe(0);
  await expect(seatOf(ren, "Ren")).toContainText("Host");
  await button(ren, "Fill with bots").click();
  await expect(button(ren, "Start the game")).toBeEnabled();
});

test("a name stays text, and the Enter that confirms it takes no seat", async ({ page, device }) => {
  const name = "<img src=x onerror=alert(1)>";
  const guest = await device(await host(page));
  const joins: string[] = [];
  guest.on(
    "request",
    (request) => request.url().endsWith("/join") && joins.push(request.postDataJSON().name),
  );
  await nameBox(guest).fill("れん");
  await nameBox(guest).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await nameBox(guest).dispatchEvent("keydown", { key: "Enter", keyCode: 13, isComposing: true });
  await nameBox(guest).fill(name);
  await guest.keyboard.press("Enter");
  await expect(namesOn(page).nth(1)).toHaveText(name);
  expect(joins).toEqual([name]);
  await page.goto("#/");
  await expect(page.getByRole("link", { name })).toBeVisible();
  await expect(page.locator('img[src="x"]')).toHaveCount(0);

  await seatOf(guest, name).click();
  await nameBox(guest).fill("蓮");
  await guest.keyboard.press("Enter");
  await expect(namesOn(guest).nth(1)).toHaveText("蓮");
});

test("a seat moves to another device on a tap, once, though the first reply is lost", async ({
  page,
  device,
}) => {
  await host(page);
  const { id, token } = await heldSeat(page);
  await button(page, "Move to another device").click();
  await expect(page.getByText("Keep it to yourself")).toBeVisible();
  const link = await linkOn(page);
  expect(link).not.toContain(token);

  const phone = await device(link);
  const third = await device(link);
  await button(phone, "Play here").waitFor();
  await audit(phone, "a moved seat");
  await phone.route("**/claim", (route) => route.fetch().then(() => route.abort()));
  await button(phone, "Play here").click();
  await expect(page.getByText("Your seat has moved")).toBeVisible();
  await expect(phone.getByText("Cannot reach the server")).toBeVisible();
  await phone.unrouteAll();
  await phone.reload();
  await button(phone, "Play here").click();
  await expect(seatOf(phone, "Mei")).toContainText("You");
  expect(new URL(phone.url()).hash).toBe(`#/t/${id}`);

  await button(third, "Play here").click();
  await expect(third.getByText("This link has been used")).toBeVisible();
});

test("the lobby fits 320 px with text at 200%", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await host(page);
  await page.locator("summary").click();
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
