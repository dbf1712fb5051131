// A component that reads a signal is drawn again only when that signal or one of its props changes.
// These helpers cut a table's snapshot into signals that change as seldom as they can.
import { computed, type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterShown } from "./ui/idle";

/** Whether two arrays or plain objects hold the very same things, or two other values are equal. */
function isAlike(a: unknown, b: unknown) {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length && keys.every((key) => key in right && left[key] === right[key])
  );
}

function keepAlike<T>(last: { current?: T }, next: T): T {
  if (!isAlike(last.current, next)) last.current = next;
  return last.current as T;
}

/** A computed signal of an array or a plain object. It changes only when one of the members does. */
export function slice<T>(compute: () => T): ReadonlySignal<T> {
  const last = {};
  return computed(() => keepAlike(last, compute()));
}

/** The value of a `slice` that belongs to one component. `compute` may use only signals, and props that never change. */
export function useSlice<T>(compute: () => T): T {
  const last = useRef<T>();
  return useComputed(() => keepAlike(last, compute())).value;
}

/** `useSlice` for what is slow to draw and need not be in a tap's first frame. */
export function useSliceAfterPaint<T>(compute: () => T): T {
  const last = useRef<T>();
  const now = useComputed(() => keepAlike(last, compute()));
  const shown = useSignal(now.peek());
  useLayoutEffect(
    () =>
      now.subscribe(() =>
        afterShown(() => {
          shown.value = now.peek();
        }),
      ),
    [],
  );
  return shown.value;
}

/** A signal that follows a prop. An array or an object with the same members is no change. */
export function useSignalOf<T>(value: T): ReadonlySignal<T> {
  const followed = useSignal(value);
  if (!isAlike(followed.peek(), value)) followed.value = value;
  return followed;
}
