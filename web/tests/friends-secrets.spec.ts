import type { Page } from "@playwright/test";
import type { Board, Told } from "../src/games/yixing/wire.gen";
import { applyPatch } from "../src/kit/transport/patch";
import type { Message, Snapshot } from "../src/kit/wire/table.gen";
import { expect } from "./support";
import { arrive, mayClaim, playTogether, playToPrompt, test } from "./support/friends";

/** Every frame that a page receives, and the table as each left it. */
function overhear(page: Page) {
  const heard = { frames: [] as string[], tables: [] as Snapshot[], events: [] as Told[], snapshots: 0 };
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      heard.frames.push(String(payload));
      const { seq, table, patch = [], events = [] }: Message = JSON.parse(String(payload));
      if (seq === undefined) return;
      if (table) heard.snapshots++;
      heard.tables.push(table ?? applyPatch(heard.tables[heard.tables.length - 1], patch));
      heard.events.push(...(events as Told[]));
    }),
  );
  return heard;
}

test("no frame tells a rival or a spectator a secret, even in a claim window", async ({
  tables,
  seatFriends,
  phone,
  server,
}) => {
  const [mei, ren] = await seatFriends({ options: { hands: 16 } });
  const watcher = await phone();
  const viewers = [
    { page: mei.page, seat: mei.seat, heard: overhear(mei.page) },
    { page: watcher, seat: -1, heard: overhear(watcher) },
  ];
  await arrive(tables, mei, ren);
  await watcher.goto(`${server.url}#/t/${mei.id}`);
  await expect(watcher.locator(".yx-table")).toBeVisible();
  await playTogether(tables, [ren, mei], ({ view }) => (view as Board).tiles_left < 70);
  await playToPrompt(tables, [ren, mei], mayClaim);

  for (const { page, seat, heard } of viewers) {
    // A reload would throw away the frames that a busy browser has not read yet.
    await expect
      .poll(() => heard.events.some((told) => told.kind === "draw" && told.seat !== seat))
      .toBe(true);
    await page.reload();
    await expect.poll(() => heard.snapshots).toBeGreaterThanOrEqual(2);
    expect(heard.tables.at(-1)).toMatchObject({ view: { stage: "claims" }, waiting_for: [] });
    expect(heard.frames.join()).not.toMatch(new RegExp(`${mei.token}|${ren.token}`));
    const draws = heard.events.filter((told) => told.kind === "draw" && told.seat !== seat);
    expect(draws.filter(({ tile }) => tile)).toEqual([]);
    for (const table of heard.tables) {
      const board = table.view as Board;
      if (board.stage === "ended") continue;
      const rivals = board.seats.filter((_, at) => at !== seat);
      expect(rivals.flatMap(({ hand, drawn }) => [...hand, drawn ?? ""]).join("")).toBe("");
      expect(table.deal?.seed).toBe("");
      if (board.stage === "claims") expect(table.waiting_for).toEqual([]);
      if (seat < 0) expect(table.prompt).toBeNull();
    }
  }
});
