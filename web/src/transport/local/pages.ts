import { signal } from "@preact/signals";
import type { StoredPage } from "../../wire/local.gen";

/** Whether something could not be saved, so that a game will not outlive this tab. */
export const cannotSaveTables = /* @__PURE__ */ signal(false);

interface Row extends StoredPage {
  id: string;
}

const STORE = "pages";
/** Some browsers never answer when storage is blocked. */
const OPEN_MS = 3000;

/** The pages that storage refused, by table. Once a table has one, all its later pages go here too. */
const unsaved = new Map<string, Row[]>();
/** Deleted tables, whose bots may still be finishing a move. */
const deleted = new Set<string>();
let opened: Promise<IDBDatabase> | undefined;

function database() {
  opened ??= new Promise((resolve, reject) => {
    // A later version's database fails to open, and so is left as it is.
    const request = indexedDB.open("parlor", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: ["id", "seq"] });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("storage did not open")), OPEN_MS);
  });
  return opened;
}

async function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => () => T): Promise<T> {
  const transaction = (await database()).transaction(STORE, mode);
  const result = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result());
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Only ever adds. It fails if another tab has written one of these pages, so that this one reloads. */
export async function appendPages(id: string, pages: StoredPage[]) {
  if (deleted.has(id)) return;
  const rows = pages.map((page) => ({ ...page, id }));
  if (!unsaved.has(id)) {
    try {
      return await transact("readwrite", (store) => {
        for (const row of rows) store.add(row);
        return () => {};
      });
    } catch (error) {
      if (error instanceof DOMException && error.name === "ConstraintError") throw error;
    }
  }
  cannotSaveTables.value = true;
  unsaved.set(id, [...(unsaved.get(id) ?? []), ...rows]);
}

/** One match's pages, or for -1 the latest's. */
export async function readPages(id: string, match: number): Promise<StoredPage[]> {
  const kept = unsaved.get(id) ?? [];
  const saved = await transact<Row[]>("readonly", (store) => {
    const request = store.getAll(IDBKeyRange.bound([id, 0], [id, kept[0]?.seq ?? Infinity], false, true));
    return () => request.result;
  }).catch(() => []);
  const rows = [...saved, ...kept];
  const wanted = match < 0 ? rows[rows.length - 1]?.match : match;
  // Whatever a damaged row holds, the rules get a page that they can refuse.
  return rows
    .filter((row) => row.match === wanted)
    .map(({ seq, match, data }) => ({ seq, match: Number(match) || 0, data: String(data) }));
}

export async function deletePages(id: string) {
  deleted.add(id);
  unsaved.delete(id);
  await transact("readwrite", (store) => {
    store.delete(IDBKeyRange.bound([id], [id, []]));
    return () => {};
  }).catch(() => {});
}
