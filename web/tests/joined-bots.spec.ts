import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "./support";
import { audit } from "./support/audit";
import { button, playTo, SHORT } from "./support/offline";
import { menuButton } from "./support/screens";

const FIRST_BOT = join(import.meta.dirname, "../../cmd/parlor/testdata/first-release/bot.py");

test("bots join by the invitation, are shown as bots, and leave when the match ends", async ({
  page,
  tables,
  server,
}) => {
  const seats = ["human", "human", "human", "easy"];
  const seat = await tables.create({ seats, options: SHORT.yixing, autostart: false });
  await tables.open(page, seat);
  const link = `${server.url}?game=yixing&lang=en#/t/${seat.id}`;
  const guests = [
    ["--bot", `exec:python3 '${FIRST_BOT}'`, "--timeout", "1m", "--name", "Pip"],
    ["--bot", "master", "--name", "师傅"],
  ].map((flags) => spawn(`${process.env.PARLOR_BIN}`, ["join", link, ...flags]));
  const exits = Promise.all(guests.map(async (guest) => (await once(guest, "exit"))[0]));
  try {
    for (const name of ["Pip", "师傅"])
      await expect(page.locator(".lobby-seat", { hasText: name })).toContainText("Bot · Here");
    await audit(page, "a lobby with joined bots");
    await button(page, /^Start/).click();
    await menuButton(page).click();
    await button(page, "Players").click();
    await expect(page.locator(".player-list li", { hasText: "Pip" })).toContainText("Bot · Guest program");
    await expect(page.locator(".player-list li", { hasText: "师傅" })).toContainText("Bot · Master");
    await page.reload();
    await playTo(page);
    expect(await exits).toEqual([0, 0]);
  } finally {
    for (const guest of guests) guest.kill();
  }
});
