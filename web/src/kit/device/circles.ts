import { askToPersist } from "./persistence";
import { releaseSeat } from "./seats";
import { isRecord, isString, storedList } from "./storage";

const TABLES_KEPT = 500;

/** A circle that this browser has a key to. */
export interface HeldCircle {
  id: string;
  key: string;
  member: string;
  /** The circle's name when this browser last looked. */
  name: string;
  /** The number of the latest news that it has shown. */
  heard?: number;
}

const isHeldCircle = (value: unknown): value is HeldCircle =>
  isRecord(value) &&
  [value.id, value.key, value.member, value.name].every(isString) &&
  (value.heard === undefined || Number.isInteger(value.heard));

/** The newest first. None ever drops out by itself, since a key cannot be had again. */
export const heldCircles = storedList("circles", isHeldCircle, Number.POSITIVE_INFINITY);

export const heldCircle = (id?: string) => heldCircles.items.value.find((circle) => circle.id === id);

/** Seats that this browser held there as someone else are forgotten. */
export function holdCircle(circle: HeldCircle) {
  askToPersist();
  if (heldCircle(circle.id)?.member !== circle.member)
    for (const [table, owner] of tables.items.peek()) if (owner === circle.id) releaseSeat(table);
  heldCircles.change((list) => [circle, ...list.filter(({ id }) => id !== circle.id)]);
}

/** Notes what the server has said of a held circle. */
export function amendCircle(id: string, news: Pick<HeldCircle, "name" | "heard">) {
  heldCircles.change((list) => {
    const next = list.map((circle) => (circle.id === id ? { ...circle, ...news } : circle));
    return JSON.stringify(next) === JSON.stringify(list) ? list : next;
  });
}

/** Forgets a key on this device. The circle is not told. */
export const releaseCircle = (id: string) =>
  heldCircles.change((list) => list.filter((each) => each.id !== id));

const isPair = (value: unknown): value is [table: string, circle: string] =>
  Array.isArray(value) && value.length === 2 && value.every(isString);

const tables = storedList("circle-tables", isPair, TABLES_KEPT);

/** The held circle that a table is known to belong to. */
export const circleAt = (table: string) => heldCircle(tables.items.value.find(([id]) => id === table)?.[1]);

export function noteTable(table: string, circle: string) {
  if (circleAt(table)?.id !== circle) tables.change((list) => [[table, circle], ...list]);
}
