// Generated from Go by `make web`. Do not edit.

/** Status is where a table stands. */
export type Status = "over" | "playing" | "waiting";

/** Pace is how long bots and the game pause, so that people can follow. */
export type Pace = "fast" | "human" | "instant";

/** Setup is what a new table is asked for. */
export interface Setup {
  game: string;
  seats: string[];
  options?: Record<string, string | number | boolean>;
  pace?: Pace;
  /** Autostart begins play when the last human seat is taken. It is on unless it is false. */
  autostart?: boolean;
}

/** Joined is a seat, and the secret that holds it. */
export interface Joined {
  seat: number;
  token: string;
}

/** Snapshot is all that one viewer knows of a table. */
export interface Snapshot {
  game: string;
  status: Status;
  options: Record<string, string | number | boolean>;
  pace: Pace;
  /** Seat is the viewer's own, and null for a spectator. */
  seat: number | null;
  seats: SeatInfo[];
  /** Match counts this table's matches from 1, and is 0 before the first. */
  match: number;
  deal: DealInfo | null;
  /** View is the game's own, and null while the table is waiting. */
  view: unknown;
  prompt: Prompt | null;
  scores: number[];
  /** WaitingFor is empty whenever saying so would give a hand away. */
  waiting_for: number[];
}

/** SeatInfo is who sits in a seat. An empty human seat has neither a name nor a bot. */
export interface SeatInfo {
  name: string;
  bot: string;
}

/** DealInfo lets anyone check that a deal was fixed before it was played. */
export interface DealInfo {
  /** Number counts a match's deals from 1. */
  number: number;
  hash: string;
  /** Seed is empty until the deal has ended. */
  seed: string;
}

/** Prompt is a question to one seat. Each seat's prompts are numbered from 1. */
export interface Prompt {
  id: number;
  legal: string[];
}

/** Answer is a seat's reply to a prompt. */
export interface Answer {
  prompt: number;
  action: string;
}

/** Message is what a viewer is sent: first a snapshot, then updates, numbered without gaps. */
export interface Message {
  type: 'snapshot' | 'update';
  seq: number;
  table?: Snapshot;
  /** Patch turns the viewer's last snapshot into the present one. */
  patch?: Change[];
  /** Events is what the game tells this viewer of the steps in between, in order. */
  events?: unknown[];
}

/** Change is one operation of a JSON Patch (RFC 6902). An "add" appends to an array. */
export interface Change {
  op: 'replace' | 'add';
  path: string;
  value: unknown;
}
