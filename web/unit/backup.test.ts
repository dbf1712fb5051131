import { IDBFactory } from "fake-indexeddb";
import { expect, test, vi } from "vitest";

const seat = (id: string, token = "token") => ({ id, token, game: "yixing", over: false });
const pages = (...moves: string[]) => moves.map((data, seq) => ({ seq, match: 1, data }));

const played = (table: string, at: number, deals: number) => ({
  ...{ table, at, deals, match: 1, game: "yixing", seat: 0 },
  ...{ players: [], state: "playing", scores: [], tallies: {} },
});

async function sheet(...evenings: [began: number, hands: number][]) {
  const { BLANK } = await import("../src/games/yixing/tools/sheet/entry");
  const deal = { dealer: 0, streak: 0 };
  const row = { ...deal, next: deal, entry: BLANK, flowers: 0, payments: [0, 0, 0, 0] };
  const usual = { names: ["外婆", "b", "c", "d"], firstDealer: 0, options: {} };
  return {
    version: 1,
    evenings: evenings.map(([began, hands]) => ({ ...usual, began, rows: Array(hands).fill(row) })),
  };
}

/** A browser that holds just these values and tables, in the offline file or on a server's page. */
async function browser(values: Record<string, unknown>, tables = {}, mode = "offline") {
  localStorage.clear();
  for (const [name, value] of Object.entries(values))
    localStorage.setItem(`parlor.${name}.v1`, JSON.stringify(value));
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubEnv("MODE", mode);
  vi.resetModules();
  const { makeBackup, readBackup } = await import("../src/shell/backup/backup");
  const { restore } = await import("../src/shell/backup/restore");
  const { appendEntries, readEntries } = await import("../src/kit/transport/local/entries");
  for (const [id, list] of Object.entries(tables)) await appendEntries(id, list);
  return {
    save: async () => JSON.stringify((await makeBackup()).backup),
    makeBackup,
    restore: async (text: string) => restore(readBackup(text)),
    table: (id: string) => readEntries(id, -1),
  };
}

const value = (name: string) => JSON.parse(localStorage.getItem(`parlor.${name}.v1`) ?? "null");

test("a new browser gets everything, and nothing that is not Parlor's", async () => {
  const values = {
    seats: [seat("a")],
    name: "小梅",
    "yixing.sheet": await sheet([1, 2]),
    "of-a-later-game": [1],
  };
  const old = await browser(values, { a: pages("x", "y") });
  localStorage.setItem("neighbour", "secret");
  const text = await old.save();
  expect(text).not.toContain("secret");
  const fresh = await browser({});
  expect(await fresh.restore(text)).toEqual({ seats: false, damaged: false });
  for (const [name, wanted] of Object.entries(values)) expect(value(name)).toEqual(wanted);
  expect(await fresh.table("a")).toEqual(pages("x", "y"));
});

test("a browser in use loses nothing, takes what has come further, and gains nothing a second time", async () => {
  const theirs = {
    seats: [seat("longer", "theirs"), seat("shorter"), seat("apart"), seat("new")],
    history: [played("new", 3, 1), played("longer", 2, 5), played("shorter", 1, 1)],
    hashes: [{ table: "apart", match: 1, deal: 1, hash: "theirs" }],
    "yixing.sheet": await sheet([3, 1], [2, 4], [1, 1]),
    theme: "dark",
  };
  const tables = {
    longer: pages("a", "b"),
    shorter: pages("a"),
    apart: pages("a", "c", "d"),
    new: pages("a"),
  };
  const text = await (await browser(theirs, tables)).save();
  const ours = {
    seats: [seat("own"), seat("longer", "ours"), seat("shorter"), seat("apart")],
    history: [played("longer", 2, 1), played("shorter", 1, 4)],
    hashes: [{ table: "apart", match: 1, deal: 1, hash: "ours" }],
    "yixing.sheet": await sheet([1, 3], [2, 2]),
    theme: "light",
  };
  const used = await browser(ours, { longer: pages("a"), shorter: pages("a", "b"), apart: pages("a", "b") });
  for (const _ of ["once", "twice"]) {
    await used.restore(text);
    expect(value("seats")).toEqual([...ours.seats, seat("new")]);
    expect(value("history")).toEqual([played("new", 3, 1), played("longer", 2, 5), played("shorter", 1, 4)]);
    expect(value("yixing.sheet")).toEqual(await sheet([1, 3], [2, 4], [3, 1]));
    expect([value("hashes"), value("theme")]).toEqual([ours.hashes, "light"]);
    for (const id of ["longer", "shorter", "apart"]) expect(await used.table(id)).toEqual(pages("a", "b"));
    expect(await used.table("new")).toEqual(pages("a"));
  }
});

test("an evening that was corrected since the backup stays corrected", async () => {
  const text = await (await browser({ "yixing.sheet": await sheet([1, 4]) })).save();
  const corrected = await sheet([1, 2]);
  corrected.evenings[0].rows[1] = { ...corrected.evenings[0].rows[1], flowers: 5 };
  await (await browser({ "yixing.sheet": corrected })).restore(text);
  expect(value("yixing.sheet")).toEqual(corrected);
});

test("a table that cannot be read is left out and reported, and the rest is saved", async () => {
  const { makeBackup } = await browser({ seats: [seat("a")], name: "Mei" }, { a: pages("x") });
  vi.spyOn(IDBObjectStore.prototype, "getAll").mockImplementation(() => {
    throw new DOMException("lost", "UnknownError");
  });
  const { backup, whole } = await makeBackup();
  expect([whole, backup.tables, backup.items["parlor.name.v1"]]).toEqual([false, {}, '"Mei"']);
});

test("offline seats are not taken to a server's page, where they would be dropped as gone", async () => {
  const text = await (await browser({ seats: [seat("a")], name: "Mei" }, { a: pages("x") })).save();
  const onServer = await browser({}, {}, "production");
  expect(await onServer.restore(text)).toMatchObject({ seats: true });
  expect([value("seats"), value("name"), await onServer.table("a")]).toEqual([null, "Mei", []]);
});

test("the offline file says that it has left out a circle's key, also where there is no seat", async () => {
  const circles = [{ id: "c", key: "key", member: "1", name: "Fridays" }];
  const text = await (await browser({ circles }, {}, "production")).save();
  expect(await (await browser({})).restore(text)).toMatchObject({ seats: true });
  expect(value("circles")).toBeNull();
});

test("a damaged list never spoils a sound one, and is never thrown away", async () => {
  const text = await (await browser({ history: [7], seats: [seat("a")] })).save();
  const used = await browser({ history: [played("a", 1, 1)], seats: [null] });
  expect(await used.restore(text)).toMatchObject({ damaged: true });
  expect([value("history"), value("seats")]).toEqual([[played("a", 1, 1)], [seat("a")]]);
  expect(localStorage.getItem("parlor.seats.v1.damaged")).toBe('"[null]"');
  await (await browser({})).restore(text);
  expect(value("history")).toBeNull();
});

test("a file that is no sound backup is refused with the cause, and one that was saved again is read", async () => {
  const text = await (await browser({ name: "Mei" })).save();
  const fresh = await browser({});
  for (const [given, code] of [
    ["", "not_backup"],
    ['{"version":1,"game":"yixing","deals":[]}', "not_backup"],
    [text.slice(0, -9), "damaged_backup"],
    [text.replace("parlor.name", "neighbour"), "damaged_backup"],
    [text.replace('"tables":{}', '"tables":{"a":[{}]}'), "damaged_backup"],
    [text.replace('"version":1', '"version":2'), "newer_backup"],
  ])
    await expect(fresh.restore(given), given).rejects.toMatchObject({ code });
  expect(localStorage).toHaveLength(0);
  await fresh.restore(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`);
  expect(value("name")).toBe("Mei");
});

test("with no room for a table, its seat is not restored either", async () => {
  const text = await (await browser({ seats: [seat("a")] }, { a: pages("x") })).save();
  const full = await browser({});
  vi.spyOn(IDBObjectStore.prototype, "add").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  await expect(full.restore(text)).rejects.toMatchObject({ code: "no_room" });
  expect(value("seats")).toBeNull();
});
