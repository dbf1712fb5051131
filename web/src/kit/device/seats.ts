import { askToPersist } from "./persistence";
import { isBoolean, isListOf, isRecord, isString, storageKey, stored } from "./storage";

/** Past this many, finished tables drop out. A seat that is still in use never does. */
const SEATS_KEPT = 50;

/** A seat that this browser holds, with the token that proves it. */
export interface HeldSeat {
  /** The table's id. */
  id: string;
  token: string;
  /** The tokens of the other people who share this device. */
  guests?: string[];
  game: string;
  /** Whether there is nothing left to continue. */
  over: boolean;
  /** Whether it hosted the table when this browser last looked. */
  hosting?: boolean;
}

const isSeat = (value: unknown) =>
  isRecord(value) &&
  [value.id, value.token, value.game].every(isString) &&
  isBoolean(value.over) &&
  (value.guests === undefined || isListOf(value.guests, isString));

export const isSeats = (value: unknown): value is HeldSeat[] => isListOf(value, isSeat);

const NAME = "seats";
export const SEATS_KEY = storageKey(NAME, 1);

/** The seats that this browser holds, the newest first. */
export const heldSeats = stored<HeldSeat[]>(NAME, [], isSeats);

/** The seat that this browser holds at a table, if any. */
export const seatAt = (id: string) => heldSeats.value.find((seat) => seat.id === id);

/** Keeps a seat, and returns those that dropped out to make room. */
export function holdSeat(seat: HeldSeat) {
  askToPersist();
  const seats = [seat, ...heldSeats.peek().filter(({ id }) => id !== seat.id)];
  heldSeats.value = seats.filter(({ over }, index) => index < SEATS_KEPT || !over);
  return seats.filter((each) => !heldSeats.peek().includes(each));
}

function mark(id: string, fact: "over" | "hosting", value: boolean) {
  const held = seatAt(id);
  if (!held || held[fact] === value) return;
  heldSeats.value = heldSeats.peek().map((seat) => (seat === held ? { ...seat, [fact]: value } : seat));
}

/** Notes whether a held table's match has ended. */
export const markOver = (id: string, over: boolean) => mark(id, "over", over);
/** Notes whether this browser's seat hosts its table. */
export const markHosting = (id: string, hosting: boolean) => mark(id, "hosting", hosting);

const formerSeats = stored<HeldSeat[]>("former-seats", [], isSeats);

/** The token of the seat that this browser was last removed from. It goes with a join, so that a removed player is known again. */
export const formerToken = (id: string) => formerSeats.peek().find((seat) => seat.id === id)?.token;

/** Forgets a seat on this device. The table is not told. */
export function releaseSeat(id: string, wasRemoved = false) {
  const held = seatAt(id);
  if (held && wasRemoved) formerSeats.value = [held, ...formerSeats.peek()].slice(0, SEATS_KEPT);
  heldSeats.value = heldSeats.peek().filter((seat) => seat.id !== id);
}
