import { type Signal, signal } from "@preact/signals";

/** A value whose shape changes gets a new version, so that no release misreads another's data. */
export const storageKey = (name: string, version: number) => `parlor.${name}.v${version}`;

/** True once a write has failed. Play goes on, but a reload will forget it. */
export const cannotSave = signal(false);

/** The value of a stored text, or null if it is damaged. */
export function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** A key's text, or null if it has none or storage is blocked. */
function textOf(key: string) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

const read = (key: string) => parsed(textOf(key));
const holds = (key: string) => textOf(key) !== null;

/** With `accepts`, what it would replace is set aside if that cannot be read. */
function write(key: string, value: unknown, accepts?: Check) {
  try {
    if (accepts) setAside(key, accepts);
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    cannotSave.value = true;
  }
}

type Check = (value: unknown) => boolean;

/** A key's text, if it is damaged or from a newer release. */
export const unreadable = (key: string, accepts: Check) =>
  holds(key) && !accepts(read(key)) ? (textOf(key) ?? undefined) : undefined;

/** Moves what cannot be read to a key of its own. It throws, and removes nothing, if there is no room. */
export function setAside(key: string, accepts: Check) {
  const text = unreadable(key, accepts);
  if (text === undefined) return;
  let place = `${key}.damaged`;
  for (let count = 2; holds(place); count++) place = `${key}.damaged-${count}`;
  localStorage.setItem(place, JSON.stringify(text));
  localStorage.removeItem(key);
}

/** Checks that a stored value has the expected shape. */
export type Guard<T> = (value: unknown) => value is T;

/**
 * A signal that survives a reload and follows other tabs. Blocked, full or damaged storage gives
 * the fallback, and nothing is written until the value changes.
 */
export function stored<T>(name: string, fallback: T, accepts: Guard<T>, version = 1): Signal<T> {
  const key = storageKey(name, version);
  const load = () => {
    const value = read(key);
    return accepts(value) ? value : fallback;
  };
  let saved = load();
  const state = signal(saved);
  state.subscribe((value) => {
    if (value === saved) return;
    saved = value;
    write(key, value, accepts);
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = load();
    state.value = saved;
  });
  return state;
}

export const isBoolean = (value: unknown) => typeof value === "boolean";
export const isNumber = (value: unknown) => typeof value === "number";
export const isString = (value: unknown) => typeof value === "string";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isListOf = (value: unknown, accepts: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every(accepts);

export const isOneOf =
  <T>(choices: readonly T[]): Guard<T> =>
  (value): value is T =>
    choices.includes(value as T);

/**
 * A list that tabs share, the newest first, of at most `most` items. Each change starts from what is
 * stored at that moment. Damaged storage is left as it is, and the list then lasts only until a reload.
 */
export function storedList<T>(name: string, accepts: Guard<T>, most: number, version = 1) {
  const key = storageKey(name, version);
  const items = signal<T[]>([]);
  const damaged = signal(false);
  const isList = (value: unknown): value is T[] => isListOf(value, accepts);
  const load = () => {
    const value = read(key);
    const sound = isList(value);
    damaged.value = !sound && holds(key);
    const unsaved = cannotSave.peek() && items.peek().length > 0;
    if (!damaged.peek() && !unsaved) items.value = sound ? value : [];
  };
  const save = (list: T[]) => {
    items.value = list.slice(0, most);
    if (!damaged.peek()) write(key, items.peek());
  };
  load();
  addEventListener("storage", (event) => (event.key ?? key) === key && load());
  return {
    key,
    /** Checks a whole list, such as a backup's. */
    accepts: isList,
    items,
    damaged,
    /** To change nothing, `edit` returns the list that it was given. */
    change(edit: (list: T[]) => T[]) {
      load();
      const list = edit(items.peek());
      if (list !== items.peek()) save(list);
    },
    clear() {
      damaged.value = false;
      save([]);
    },
  };
}

/** Each of Parlor's keys, with its text. It throws if storage is blocked. */
export const storedItems = (): Record<string, string> =>
  Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("parlor.")));

/** Stores a key's text as another tab would, so that its signal follows. It throws if there is no room. */
export function replaceItem(key: string, text: string, accepts?: Check) {
  if (accepts) setAside(key, accepts);
  localStorage.setItem(key, text);
  dispatchEvent(new StorageEvent("storage", { key }));
}
