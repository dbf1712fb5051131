import type { StoredEntry } from "../../wire/local.gen";

/** An entry of a table's journal, as IndexedDB holds it. */
export interface Row extends StoredEntry {
  id: string;
}

const STORE = "pages";
/** Some browsers never answer when storage is blocked. */
const OPEN_MS = 3000;

let connection: Promise<IDBDatabase> | undefined;

const open = () =>
  new Promise<IDBDatabase>((resolve, reject) => {
    // A later version's database fails to open, and so is left as it is.
    const request = indexedDB.open("parlor", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: ["id", "seq"] });
    let late = false;
    request.onsuccess = () => (late ? request.result.close() : resolve(request.result));
    request.onerror = () => reject(request.error);
    setTimeout(() => {
      late = true;
      reject(new Error("storage did not open"));
    }, OPEN_MS);
  });

/** Whether a write failed because one of its entries was there already. */
export const isConflict = (error: unknown) =>
  error instanceof DOMException && error.name === "ConstraintError";

/** Makes its requests, and returns the one whose result is wanted, if any is. */
type Work<T> = (store: IDBObjectStore) => IDBRequest<T> | undefined;

async function attempt<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
  connection ??= open();
  const used = connection;
  try {
    const transaction = (await used).transaction(STORE, mode);
    const request = work(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request?.result as T);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    if (!isConflict(error) && connection === used) {
      connection = undefined;
      used.then((database) => database.close()).catch(() => {});
    }
    throw error;
  }
}

/**
 * iOS closes the connection of a page in the background, so a failure on an old one is tried on a new
 * one. So is any read, since a table cannot open without it, and storage may only have been slow.
 */
async function transact<T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> {
  const worthRetrying = connection !== undefined || mode === "readonly";
  try {
    return await attempt(mode, work);
  } catch (error) {
    if (!worthRetrying || isConflict(error)) throw error;
    return attempt(mode, work);
  }
}

/** Stores all of them or none. It never writes over a row. */
export const addRows = (rows: Row[]) =>
  transact<void>("readwrite", (store) => {
    for (const row of rows) store.add(row);
    return undefined;
  });

/** A table's rows in order, up to but not including entry `before`. */
export const readRows = (id: string, before = Infinity) =>
  transact<Row[]>("readonly", (store) =>
    store.getAll(IDBKeyRange.bound([id, -1], [id, before], false, true)),
  );

export const deleteRows = (id: string) =>
  transact("readwrite", (store) => store.delete(IDBKeyRange.bound([id], [id, []])));
