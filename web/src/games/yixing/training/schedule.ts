import { fsrs, Rating } from "ts-fsrs";
import type { Mistake } from "./store";

const DAY_MS = 24 * 60 * 60 * 1000;
/** Whoever practises each evening, a little earlier today, still finds yesterday's mistakes due. */
const EARLY_MS = DAY_MS / 4;

// A position that comes back within minutes is remembered as a picture.
const scheduler = fsrs({ enable_short_term: false });

/** A mistake once it has been answered. */
export function rescheduled(mistake: Mistake, right: boolean, now: number): Mistake {
  const { memory } = mistake;
  const days = memory ? Math.max(0, Math.round((now - memory.last) / DAY_MS)) : 0;
  const next = scheduler.next_state(memory ?? null, days, right ? Rating.Good : Rating.Again);
  const wait = right ? scheduler.next_interval(next.stability, days) : 1;
  return { ...mistake, due: now + wait * DAY_MS - EARLY_MS, memory: { ...next, last: now } };
}

/** Those that are being learned come first, and then the costliest of the new ones. */
export const dueAmong = (all: Mistake[], now: number) =>
  all
    .filter(({ due }) => due <= now)
    .sort((a, b) => Number(!a.memory) - Number(!b.memory) || b.cost - a.cost);
