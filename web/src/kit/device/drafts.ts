import { type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Guard, parsed } from "./storage";

const drafts = new Map<string, Signal<unknown>>();

/** Blocked storage only means that a reload forgets. */
function ifStorable<T>(use: () => T) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Something unfinished, which outlasts a reload and goes with its tab. Set it to undefined when it is done with. */
export function draft<T>(name: string, accepts: Guard<T>): Signal<T | undefined> {
  const key = `parlor.draft.${name}`;
  if (!drafts.has(key)) {
    const kept = parsed(ifStorable(() => sessionStorage.getItem(key)) ?? null);
    const state = signal(accepts(kept) ? kept : undefined);
    state.subscribe((value) =>
      ifStorable(() =>
        value === undefined
          ? sessionStorage.removeItem(key)
          : sessionStorage.setItem(key, JSON.stringify(value)),
      ),
    );
    drafts.set(key, state);
  }
  return drafts.get(key) as Signal<T | undefined>;
}

/** A form's state, which outlasts a reload. Leaving the form drops it. */
export function useDraft<T>(name: string, first: T, accepts: Guard<T>): [T, (value: T | undefined) => void] {
  const state = draft(name, accepts);
  const set = (value?: T) => {
    state.value = value;
  };
  useEffect(() => set, [state]);
  return [state.value ?? first, set];
}
