import { isRecord, stored, storedList } from "../../../kit/device/storage";
import { isTableSize } from "../rules/TableSize";
import type { Deal } from "./deal";

export const LAST_GAME = 100_000;

const isFrom = (least: number, most: number, value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** What the phones of one table have in common. */
export interface Room {
  phrase: string;
  players: number;
}

export interface Sitting extends Room {
  seat: number;
  game: number;
  /** The seat that this phone had before, in the same room. It stays on show, since moving is a way to peek. */
  movedFrom?: number;
}

export const sameRoom = (a: Room, b: Room) => a.phrase === b.phrase && a.players === b.players;

const isSitting = (value: unknown): value is Sitting =>
  isRecord(value) &&
  typeof value.phrase === "string" &&
  isTableSize(value.players) &&
  isFrom(1, value.players, value.seat) &&
  isFrom(1, LAST_GAME, value.game);

export const sitting = stored<Sitting | null>("outliar.dealer", null, isSitting);

const ROOMS_KEPT = 20;

/** The rooms that this phone has left, the latest first. Going out and coming back must not hide a change of seat. */
const earlier = storedList("outliar.dealer-rooms", isSitting, ROOMS_KEPT);

/** Takes a seat. In a room that this phone has been in, its game goes on. */
export function sitDown(room: Room, seat: number) {
  const now = sitting.peek();
  const known = [...(now ? [now] : []), ...earlier.items.peek()];
  const before = known.find((each) => sameRoom(each, room)) ?? { ...room, seat, game: 1 };
  earlier.change(() => known.filter((each) => !sameRoom(each, room)));
  sitting.value = seat === before.seat ? before : { ...before, seat, movedFrom: before.seat };
}

/** A game drawn on this device, and how far its showing has come. */
export interface Draw extends Deal {
  players: number;
  step: number;
  revealed: boolean;
}

const isDraw = (value: unknown): value is Draw =>
  isRecord(value) &&
  isTableSize(value.players) &&
  isFrom(1, value.players, value.outliar) &&
  isFrom(1, value.players, value.decoy) &&
  isFrom(0, Number.MAX_SAFE_INTEGER, value.step);

export const storedDraw = (aid: string) => stored<Draw | null>(`outliar.${aid}`, null, isDraw);
