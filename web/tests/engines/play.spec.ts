import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { OFFLINE_FILE, YOUR_DISCARD } from "../support/offline";
import { ENDING, type Phone, test } from "./phone";

/** For each game, a moment at which nothing can change until the seat answers. */
const AWAITED = { yixing: YOUR_DISCARD, outliar: "[data-action=peek]", disland: ".di-dock[data-ask=card]" };
const GAMES = ["yixing", "outliar", "disland"] as const;

/** Plays into a match by real taps. One that a bot ends at once is begun again. */
async function reachMidGame(phone: Phone, home: string, game: (typeof GAMES)[number]) {
  do {
    await phone.start(home, game);
    await phone.answer();
    await phone.playTo(`${AWAITED[game]}, ${ENDING}`);
  } while (await phone.count(ENDING));
}

/** What the seat holds, in any game. */
const holding = ({ tab }: Phone) =>
  tab.run(() =>
    [...document.querySelectorAll(".yx-hand-row [data-tile], .ol-hand [data-card], [data-secret]")]
      .map((piece) => piece.getAttribute("data-tile") ?? piece.getAttribute("data-card") ?? piece.textContent)
      .sort(),
  );

async function expectReloadToKeep(phone: Phone) {
  const held = await holding(phone);
  expect(held).not.toEqual([]);
  await phone.reload();
  await expect.poll(() => holding(phone), { timeout: 30_000 }).toEqual(held);
}

for (const game of GAMES) {
  test(`${game} is played from the server, through a reload and a restart`, async ({
    phone,
    tables,
    server,
  }) => {
    await reachMidGame(phone, server.url, game);
    const seat = await phone.tab.run(() => JSON.parse(localStorage.getItem("parlor.seats.v1") ?? "")[0]);
    await expectReloadToKeep(phone);
    await phone.photograph("table");

    await server.stop();
    await phone.waitFor(".toast-wait");
    await server.start();
    await expect.poll(() => phone.count(".toast-wait")).toBe(0);
    await phone.answer();
    await phone.playTo(ENDING);
    expect(await tables.snapshot(seat)).toMatchObject({ status: "over", abandoned: false });
    await phone.photograph("ending");
  });

  test(`${game} is played from the offline file, though its storage is closed`, async ({ phone }) => {
    await reachMidGame(phone, OFFLINE_FILE, game);
    // As iOS does to a page in the background.
    await phone.tab.run(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return transaction.apply(this, given);
      };
    });
    await phone.playTo(ENDING);
    await phone.reload();
    await phone.waitFor(ENDING);
  });
}

test("a record opens in the offline file", async ({ phone }) => {
  await phone.open(OFFLINE_FILE);
  await phone.photograph("home");
  await phone.tab.pick(
    fileURLToPath(new URL("../../../internal/record/testdata/first/outliar.json", import.meta.url)),
  );
  await phone.waitFor(".replay .ol-table");
  await phone.photograph("replay");
});
