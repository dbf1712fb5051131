import { expect, test, vi } from "vitest";

const anotherTabStores = (key: string, value: unknown) => {
  localStorage.setItem(key, JSON.stringify(value));
  dispatchEvent(new StorageEvent("storage", { key }));
};

test("a damaged value gives the fallback, and is set aside only when a new one takes its place", async () => {
  localStorage.setItem("parlor.name.v1", '"cut');
  const { stored, isString, storedItems } = await import("../src/kit/device/storage");
  const name = stored("name", "", isString);
  expect([name.value, storedItems()]).toEqual(["", { "parlor.name.v1": '"cut' }]);
  name.value = "Mei";
  expect(storedItems()).toEqual({
    "parlor.name.v1": '"Mei"',
    "parlor.name.v1.damaged": JSON.stringify('"cut'),
  });
  anotherTabStores("parlor.name.v1", "Ren");
  expect(name.value).toBe("Ren");
});

test("a list changes from what another tab stored, and keeps its newest", async () => {
  const { storedList, isString } = await import("../src/kit/device/storage");
  const list = storedList("list", isString, 3);
  localStorage.setItem(list.key, '["b","c","d"]');
  list.change((items) => ["a", ...items]);
  expect(localStorage.getItem(list.key)).toBe('["a","b","c"]');
});

test("past fifty seats, the finished drop out and those in play stay", async () => {
  const { holdSeat, heldSeats } = await import("../src/kit/device/seats");
  const dropped = Array.from({ length: 52 }, (_, at) =>
    holdSeat({ id: `t${at}`, token: "x", game: "yixing", over: at > 0 }),
  );
  expect(dropped.flat().map(({ id }) => id)).toEqual(["t1"]);
  expect(heldSeats.value.at(-1)?.id).toBe("t0");
});

test.each([
  [
    "a seat",
    async () =>
      (await import("../src/kit/device/seats")).holdSeat({ id: "t", token: "x", game: "", over: false }),
  ],
  [
    "an evening",
    async () => (await import("../src/games/yixing/tools/sheet/evenings")).keep({ began: 1, rows: [] }),
  ],
])("the browser is asked once to keep storage, when it first holds %s", async (_, store) => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { storage: { persist } });
  await import("../src/kit/device/seats");
  expect(persist).not.toHaveBeenCalled();
  await store();
  await store();
  expect(persist).toHaveBeenCalledOnce();
});
