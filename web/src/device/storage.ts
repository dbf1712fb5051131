import { type Signal, signal } from "@preact/signals";

/** A value whose shape changes gets a new version, so that no release misreads another's data. */
const storageKey = (name: string, version: number) => `parlor.${name}.v${version}`;

/** True once a write has failed. Play goes on, but a reload will forget it. */
export const cannotSave = signal(false);

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, value: unknown) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    cannotSave.value = true;
  }
}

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
    write(key, value);
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = load();
    state.value = saved;
  });
  return state;
}

export const isBoolean = (value: unknown) => typeof value === "boolean";
export const isString = (value: unknown) => typeof value === "string";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isOneOf =
  <T>(choices: readonly T[]): Guard<T> =>
  (value): value is T =>
    choices.includes(value as T);
