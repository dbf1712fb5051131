import { button, host, nameBox, seatOf, sit, test } from "./lobby-friends";
import { expect } from "./support";
import { audit } from "./support/audit";
import { LAN } from "./support/programs";
import { scan } from "./support/qr";
import { handOn, heldSeat } from "./support/screens";

test("on localhost, the invitation says how to get an address", async ({ page }) => {
  await host(page);
  await expect(page.getByRole("note")).toContainText("parlor serve --lan");
  await expect(page.getByRole("img", { name: "QR code" })).toBeHidden();
});

test("on localhost, the link and QR code hold the server's address for phones", async ({ page }) => {
  await page.route("**/api/server", (route) => route.fulfill({ json: { invite_url: `http://${LAN}:8080` } }));
  const link = await host(page);
  expect(link).toBe(`http://${LAN}:8080/?game=yixing&lang=en#/t/${(await heldSeat(page)).id}`);
  expect(await scan(page)).toBe(link);
  await audit(page, "a QR code");
});

test("over plain HTTP, friends copy, join, move a seat and play", async ({
  page,
  device,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/^asked another host: \w+:\/\/parlor\.test:/);
  const home = server.url.replace("127.0.0.1", LAN);
  const link = await host(page, `${home}?from=singlemessage`);
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  expect(link).toBe(`${home}?game=yixing&lang=en#/t/${(await heldSeat(page)).id}`);

  await button(page, "Copy link").click();
  await seatOf(page, "Mei").click();
  await nameBox(page).clear();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(nameBox(page)).toHaveValue(link.slice(0, 32));
  await page.keyboard.press("Escape");

  const ren = await sit(await device(link), "Ren");
  await button(ren, "Move to another device").click();
  const tablet = await device(await ren.getByRole("dialog").getByRole("textbox").inputValue());
  await button(tablet, "Play here").click();
  await button(page, "Fill with bots").click();
  await button(page, "Start the game").click();
  await expect.poll(async () => (await handOn(tablet)).length).toBeGreaterThanOrEqual(13);
});
