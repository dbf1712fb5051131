import { beforeEach, expect, test, vi } from "vitest";

/** A tab that has just been opened. */
function openTab() {
  vi.resetModules();
  return import("../src/kit/transport/local/entries");
}

const entry = (seq: number, data = `move ${seq}`) => ({ seq, match: 1, data });
const stored = async () => (await (await openTab()).readEntries("t", -1)).map(({ data }) => data);

const refuseWrites = () =>
  vi.spyOn(IDBObjectStore.prototype, "add").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });

async function waitUntilSettled(tab: Awaited<ReturnType<typeof openTab>>) {
  await vi.advanceTimersByTimeAsync(2000);
  await vi.waitUntil(() => !tab.cannotSaveTables.value, 10_000);
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout"] }));

test("a connection that the browser closed is opened again, before the move is shown", async () => {
  const transactions = vi.spyOn(IDBDatabase.prototype, "transaction");
  const tab = await openTab();
  await tab.appendEntries("t", [entry(0)]);
  transactions.mock.contexts[0].close();
  await tab.appendEntries("t", [entry(1)]);
  expect(tab.cannotSaveTables.value).toBe(false);
  expect(await stored()).toEqual(["move 0", "move 1"]);
});

test("what could not be saved is played on, and stored once storage is back, with no further move", async () => {
  const tab = await openTab();
  await tab.appendEntries("t", [entry(0)]);
  const refusing = refuseWrites();
  for (const seq of [1, 2]) await tab.appendEntries("t", [entry(seq)]);
  expect(tab.cannotSaveTables.value).toBe(true);
  expect(await tab.readEntries("t", -1)).toEqual([0, 1, 2].map((seq) => entry(seq)));
  expect(await stored()).toEqual(["move 0"]);

  refusing.mockRestore();
  await waitUntilSettled(tab);
  await tab.appendEntries("t", [entry(3)]);
  expect(await stored()).toEqual(["move 0", "move 1", "move 2", "move 3"]);
});

test("unsaved moves give way to another tab's, and leave no gap", async () => {
  const [tab, other] = [await openTab(), await openTab()];
  await tab.appendEntries("t", [entry(0)]);
  const refusing = refuseWrites();
  await tab.appendEntries("t", [entry(1), entry(2)]);
  refusing.mockRestore();
  await other.appendEntries("t", [entry(1, "theirs")]);
  await waitUntilSettled(tab);
  await expect(tab.appendEntries("t", [entry(3)])).rejects.toThrow("another tab");
  expect(await tab.readEntries("t", -1)).toEqual([entry(0), entry(1, "theirs")]);
  await tab.appendEntries("t", [entry(2)]);
  expect(await stored()).toEqual(["move 0", "theirs", "move 2"]);
});

test("a deleted table's unsaved moves and late moves are not stored", async () => {
  const tab = await openTab();
  const refusing = refuseWrites();
  await tab.appendEntries("t", [entry(0)]);
  refusing.mockRestore();
  await tab.deleteEntries("t");
  await tab.appendEntries("t", [entry(1)]);
  await waitUntilSettled(tab);
  expect(await stored()).toEqual([]);
});
