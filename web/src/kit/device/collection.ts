import type { Guard } from "./storage";

/** A stored value that holds many things, so that a backup's are added to this browser's. */
export interface Collection {
  key: string;
  accepts(value: unknown): boolean;
  /** Both have been accepted. */
  merge(ours: unknown, theirs: unknown): unknown;
}

export const collection = <T>(
  key: string,
  accepts: Guard<T>,
  merge: (ours: T, theirs: T) => T,
): Collection => ({
  key,
  accepts,
  merge: (ours, theirs) => merge(ours as T, theirs as T),
});

/** Ours, then those of theirs that we lack. One that both have stays ours, unless theirs goes on from it. */
export function union<T>(
  ours: T[],
  theirs: T[],
  idOf: (item: T) => unknown,
  goesOn?: (item: T, own: T) => boolean,
): T[] {
  const items = new Map(ours.map((item) => [idOf(item), item]));
  for (const item of theirs) {
    const own = items.get(idOf(item));
    if (own === undefined || goesOn?.(item, own)) items.set(idOf(item), item);
  }
  return [...items.values()];
}
