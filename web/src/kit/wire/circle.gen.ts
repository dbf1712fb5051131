// Generated from Go by `make web`. Do not edit.
import type { Placed } from "./table.gen";
import type { Status } from "./table.gen";

/** Founding asks for a new circle. */
export interface Founding {
  nonce?: string;
  name: string;
  /** Owner and Face are the first member's. */
  owner: string;
  face?: string;
  /** Zone is a time zone such as Asia/Shanghai, and by default UTC. */
  zone?: string;
}

/** Joining asks to become a member. */
export interface Joining {
  nonce?: string;
  name: string;
  face?: string;
  /** Invitation is needed once the circle's link has been changed. */
  invitation?: string;
  /** Peek only asks where the link leads. */
  peek?: boolean;
}

/** Claiming trades a ticket for a key. */
export interface Claiming {
  nonce?: string;
  ticket: string;
  /** Peek only asks whose ticket it is. */
  peek?: boolean;
}

/** Admitted is a member, and the secret that stands for them. A peek has no key. */
export interface Admitted {
  id: string;
  member?: string;
  key?: string;
  /** Circle and Name are the circle's name and the member's. */
  circle: string;
  name?: string;
  /** Waiting says that the key works only once an owner has approved. */
  waiting?: boolean;
  /** Recovers says that the ticket ends the member's other keys. */
  recovers?: boolean;
}

/** Settings changes whatever is given. */
export interface Settings {
  nonce?: string;
  name?: string;
  zone?: string;
  approval?: boolean;
  /** NewLink ends the circle's link, and makes another. */
  new_link?: boolean;
  /** Options replaces the house rules of Game. */
  game?: string;
  options?: Record<string, string | number | boolean>;
}

/** Profile is a member's own new name, face or both. */
export interface Profile {
  nonce?: string;
  name?: string;
  face?: string;
}

/** Owning makes a member an owner, or no longer one. */
export interface Owning {
  nonce?: string;
  on: boolean;
}

/** Calling calls the other members to play, at one of the circle's open tables if it is given. */
export interface Calling {
  nonce?: string;
  table?: string;
}

/** SeasonChange ends the running season, and begins one if it has a name. */
export interface SeasonChange {
  nonce?: string;
  name?: string;
  /** From, an RFC 3339 time, is when. It is by default now, and may lie before. */
  from?: string;
}

/** Voiding keeps a match from counting. */
export interface Voiding {
  nonce?: string;
  /** Undo lets it count again. */
  undo?: boolean;
}

/** Sheet is a match that was played with real tiles or cards. */
export interface Sheet {
  nonce?: string;
  /** Sheet is any text that names it. With the same one, other points void the earlier ones. By default it is the nonce. */
  sheet?: string;
  game: string;
  /** At, an RFC 3339 time, is by default now. */
  at?: string;
  /** Players each have points, and a member or a guest's name. */
  players: Placed[];
}

/** View is a circle as one member sees it. */
export interface View {
  name: string;
  /** Member is the viewer. */
  member: string;
  members: Member[];
  /** Waiting is those who wait for approval. Only an owner gets it. */
  waiting?: Member[];
  tables: Table[];
  zone: string;
  /** Approval says that newcomers wait for an owner. */
  approval: boolean;
  /** Invitation is the rest of the circle's link, once that has been changed. */
  invitation?: string;
  rules: Record<string, Record<string, string | number | boolean>>;
  seasons: Season[];
  news: News[];
  /** Devices counts the viewer's keys, and Recoverable says that they have made a recovery link. */
  devices: number;
  recoverable: boolean;
}

/** Member is a person in a View. */
export interface Member {
  member: string;
  name: string;
  face: string;
  /** Present is someone with a socket open to the circle or to one of its tables, and Playing the latter. */
  present: boolean;
  playing?: boolean;
  owner?: boolean;
  /** RecoveredAt is when they were last recovered. */
  recovered_at?: string;
}

/** Table is one of a circle's open tables. */
export interface Table {
  id: string;
  game: string;
  status: Status;
  /** Free counts its empty seats, and Members is those who have one. */
  free: number;
  members: string[];
  locked?: boolean;
}

/** Season is a named part of the ledger. The running one has no To. */
export interface Season {
  name: string;
  from: string;
  to?: string;
}

/** News is something that every member is told. */
export interface News {
  /** Number counts a circle's news from 1. */
  number: number;
  kind: 'called' | 'recovered' | 'linked';
  at: string;
  /** Member and Name are whom it is about. By is the name of the owner who let them back in. */
  member: string;
  name?: string;
  by?: string;
  /** Table and Game are where a call leads, if anywhere. */
  table?: string;
  game?: string;
}

/** Message is what a circle's socket is sent, at first and whenever the View or the ledger may have changed. */
export interface Message {
  type: 'circle';
  seq: number;
  /** Now is the server's time in Unix milliseconds. */
  now: number;
  name: string;
  news: News[];
}

/** LedgerQuery picks a part of a ledger. Times are RFC 3339. */
export interface LedgerQuery {
  /** Game is by default that of the latest match. */
  game?: string;
  /** To is the first moment that is left out. */
  from?: string;
  to?: string;
  /** Period, in place of those, is the one around At, which is by default now. */
  period?: 'evening' | 'week' | 'month';
  at?: string;
  /** Before is a Ledger's Next. The reply then has only the matches. */
  before?: string;
  limit?: number;
}

/** Ledger is one game's results over some time. */
export interface Ledger {
  game: string;
  from?: string;
  to?: string;
  /** Earlier and Later are when the nearest matches outside that time ended. */
  earlier?: string;
  later?: string;
  /** Count is how many matches count. Totals runs from the most points down. */
  count: number;
  totals: Total[];
  /** Best is the deals that gave the most. */
  best: BestDeal[];
  chart: Chart;
  /** Matches runs from the latest back, and Next asks for more. */
  matches: Match[];
  next?: string;
}

/** Total is one member's line. */
export interface Total {
  member: string;
  /** Name is "#" and a number for a member who has been erased, and who then has no face. */
  name: string;
  face?: string;
  points: number;
  matches: number;
  wins: number;
  average_place: number;
}

/** BestDeal is a member's best deal of one match. */
export interface BestDeal {
  member: string;
  points: number;
  at: string;
  /** Table is absent for a score sheet, and once the table is gone. */
  table?: string;
  match?: number;
  deal?: number;
}

/** Chart is the running totals of the leaders and the viewer. */
export interface Chart {
  members: string[];
  points: ChartPoint[];
}

/** ChartPoint has each charted member's total after the match that ended at some time. */
export interface ChartPoint {
  at: string;
  totals: number[];
}

/** Match is a row of a ledger. */
export interface Match {
  id: string;
  at: string;
  /** Evening is the date that it counts for, such as 2026-01-31. */
  evening: string;
  /** Table and Match lead to its record, and are absent for a score sheet or once the table is gone. */
  table?: string;
  match?: number;
  players: Placed[];
  /** AddedBy is the name of whoever added a score sheet, and VoidedBy of whoever voided the match. */
  added_by?: string;
  voided_by?: string;
}
