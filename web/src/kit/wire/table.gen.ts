// Generated from Go by `make web`. Do not edit.
import type { Reaction } from "./game.gen";
import type { Scene } from "./plain.gen";
import type { Talk } from "./engine.gen";

/** Status is where a table stands. */
export type Status = "over" | "playing" | "waiting";

/** Pace is how long bots and the game pause, so that people can follow. */
export type Pace = "fast" | "human" | "instant";

/** Human is the kind of seat that a person takes. Any other kind names a bot. */
export const HUMAN = "human";

/** Continue is the one answer to the prompt that each person gets between two deals. */
export const CONTINUE = "continue";

/** Setup is what a new table is asked for. */
export interface Setup {
  nonce?: string;
  game: string;
  seats: string[];
  options?: Record<string, string | number | boolean>;
  pace?: Pace;
  /** Timer is the seconds that a person has for each answer, and 0 for no limit. */
  timer?: number;
  /** Coach allows hints. Unless it is given, they are allowed only to a lone person among bots. */
  coach?: boolean;
  /** Talk lets bots make statements and heed them. It is on unless it is false. */
  talk?: boolean;
  /** Autostart begins play when the last human seat is taken. It is on unless it is false. */
  autostart?: boolean;
  /** Circle is the id of the circle that the table is for. Without Options, the table gets the circle's house rules. */
  circle?: string;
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
  timer: number;
  /** Coach says that the table allows hints. */
  coach: boolean;
  /** BotsTalk is the set-up's Talk. */
  bots_talk: boolean;
  /** Code is the short code that finds this table. */
  code: string;
  /** Host is the seat that may arrange and start the table, and null while nobody is seated. */
  host: number | null;
  /** Deputy says that Host only acts for a host who is away. */
  deputy?: boolean;
  spectators: number;
  /** Stages counts the big screens that show the table. They are not among Spectators. */
  stages?: number;
  /** Played counts the table's finished matches of each game, and Standings ranks the players over them all. */
  played?: Played[];
  standings?: Rank[];
  /** Asking is the names of those who have asked for a seat in the next match. */
  asking?: string[];
  /** Locked says that no newcomer may sit down, and Barred names the removed players who may not. */
  locked?: boolean;
  barred?: string[];
  /** Circle is the name of the table's circle. Its id is an invitation, and a big screen gets none. */
  circle?: string;
  /** Seat is the viewer's own, and null for a spectator. */
  seat: number | null;
  seats: SeatInfo[];
  /** Match counts this table's matches from 1, and is 0 before the first. */
  match: number;
  deal: DealInfo | null;
  /** Abandoned is a match that was ended early: its view is open, and its scores are zero. */
  abandoned: boolean;
  /** View is the game's own, and null while the table is waiting. */
  view: unknown;
  /** Scene is the view laid out for the plain screen, if the game does that. */
  scene?: Scene;
  prompt: Prompt | null;
  scores: number[];
  /** WaitingFor is empty whenever saying so would give a hand away. */
  waiting_for: number[];
  /** Deadline is when the viewer's own time runs out, or else that of someone in WaitingFor, in
   * Unix milliseconds. It is 0 for no clock. */
  deadline: number;
  /** Missed is what was played for the viewer since its own last answer, the oldest first. */
  missed?: Missed[];
  /** Talk is the deal's statements. */
  talk?: Talk;
  /** Chat is the table's channel, and then the private ones that the viewer is or was in. */
  chat: Channel[];
}

/** Missed is a prompt that the timer or a stand-in answered for a person. */
export interface Missed {
  prompt: number;
  action: string;
  by: 'timeout' | 'stand_in';
}

/** SeatInfo is who sits in a seat. An empty human seat has neither a name nor a bot, and a bot that joined has both. */
export interface SeatInfo {
  name: string;
  bot: string;
  /** Member is the person's id in the table's circle. */
  member?: string;
  /** Face is a person's. One who sat down in a release that had no faces has none. */
  face?: string;
  /** Present is a person, or a bot that joined, with a socket open. */
  present: boolean;
  /** StandIn is a person's seat that a bot plays until they take it back. */
  stand_in: boolean;
  /** Left is a person who said that they are leaving. */
  left: boolean;
  /** Total is the running score over this table's finished matches of the present game. */
  total: number;
}

/** Played is how many matches of one game a table has finished. */
export interface Played {
  game: string;
  matches: number;
}

/** Rank is one player's line in the standings, which run from the most points down. */
export interface Rank {
  /** Seat is null for a person who has got up, and Name is then theirs. */
  seat: number | null;
  name?: string;
  /** Place counts from 1. Players with equal points and wins share one. */
  place: number;
  /** Points is one for each rival that the player finished ahead of, in each match. */
  points: number;
  /** Gained is the part of Points that the latest finished match gave. */
  gained: number;
  wins: number;
  matches: number;
}

/** Placed is one player of a match in a circle's ledger: a member, a bot, or a guest on a score sheet. */
export interface Placed {
  member?: string;
  bot?: string;
  name?: string;
  points: number;
  /** Place counts from 1. */
  place?: number;
  /** Best is the most that one deal gave, and BestDeal that deal's number. */
  best?: number;
  best_deal?: number;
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
  nonce?: string;
  prompt: number;
  action: string;
}

/** Message is what a viewer is sent: first a snapshot, then updates, numbered without gaps. */
export interface Message {
  type: 'snapshot' | 'update';
  seq: number;
  table?: Snapshot;
  /** Now comes with a snapshot: the table's clock in Unix milliseconds, to read deadlines by. */
  now?: number;
  /** Patch turns the viewer's last snapshot into the present one. */
  patch?: Change[];
  /** Events is what the game tells this viewer of the steps in between, in order. */
  events?: unknown[];
  /** Reactions is the same for every viewer. */
  reactions?: Reacted[];
}

/** Reacted is a seat's reaction. */
export interface Reacted {
  seat: number;
  reaction: Reaction;
  /** Delay is how many milliseconds to wait before showing a bot's, so that it follows its cause. */
  delay?: number;
}

/** Change is one operation of a JSON Patch (RFC 6902). An "add" appends to an array or sets an
 * optional field, and a "remove" unsets one or drops an array's first item. */
export interface Change {
  op: 'replace' | 'add' | 'remove';
  path: string;
  value?: unknown;
}

/** Once lets a request be sent again, when its sender cannot tell whether it arrived. */
export interface Once {
  /** Nonce is a random text of the client's. Requests with the same one count once. */
  nonce?: string;
}

/** Joining asks for a seat. A circle's table gives a member their own name and face. */
export interface Joining {
  name: string;
  /** Face is a wish. If another seat has that face, the next free one is given. */
  face?: string;
  /** Bot marks the seat as a bot's: "program" for one that its client plays, or else one of the game's, which the table plays. */
  bot?: string;
  /** Nonce is a random secret of the client's. With the same one, a join can be sent again. */
  nonce?: string;
}

/** MatchOrder is when a start or an end was asked for. */
export interface MatchOrder {
  nonce?: string;
  /** Match is the table's match number as its sender saw it. If it is given, an order that
   * arrives late cannot touch a later match. */
  match?: number;
}

/** Naming gives a name: a player's new one, or that of a spectator who asks for a seat. */
export interface Naming {
  nonce?: string;
  name: string;
}

/** FaceChoice gives a player's new face. */
export interface FaceChoice {
  nonce?: string;
  face: string;
}

/** Settings takes a table to its lobby, and changes whatever is given. */
export interface Settings {
  nonce?: string;
  /** Game also resets the options, and brings the number of seats into the game's range. */
  game?: string;
  seats?: number;
  /** Options replaces all the house rules. A new number of seats alone keeps those that the host
   * had changed. */
  options?: Record<string, string | number | boolean>;
  pace?: Pace;
  timer?: number;
  coach?: boolean;
  talk?: boolean;
}

/** Seating changes one seat in the lobby. Give Occupant or SwapWith. */
export interface Seating {
  nonce?: string;
  seat: number;
  /** Occupant is a bot, or "human" for an empty seat. Whoever sat there is removed. */
  occupant?: string;
  /** IfEmpty leaves the seat alone if someone has just taken it. */
  if_empty?: boolean;
  swap_with?: number;
}

/** Standing lets a bot stand in for a person, or hands the seat back. */
export interface Standing {
  nonce?: string;
  seat: number;
  on: boolean;
}

/** Locking closes the table's seats to newcomers, or opens them. */
export interface Locking {
  nonce?: string;
  on: boolean;
}

/** Recovering names the seat of an absent player who has a new device. */
export interface Recovering {
  nonce?: string;
  seat: number;
}

/** Ticket moves a seat to another device, once. */
export interface Ticket {
  ticket: string;
  /** Nonce is any random text of the new device's. With the same one, a claim can be sent again. */
  nonce?: string;
  /** Leave also gives up the other seat that the request's token holds, in the same step. */
  leave?: boolean;
}

/** Remark is a line of chat to send: Text as typed, or the key of a quick Phrase, which each
 * reader's page puts into its own language. */
export interface Remark {
  nonce?: string;
  text?: string;
  phrase?: string;
  /** Channel is the seats of a private channel, and absent for the table's. */
  channel?: number[];
}

/** Saying is a statement to make. */
export interface Saying {
  nonce?: string;
  statement: string;
  /** Channel is the seats of a private channel, and absent to speak in public. */
  channel?: number[];
}

/** Reacting is a reaction to show. */
export interface Reacting {
  nonce?: string;
  reaction: Reaction;
}

/** Channel is a conversation, with its latest lines. */
export interface Channel {
  /** Seats is a private channel's members, and empty for the table's. */
  seats: number[];
  open: boolean;
  lines: Line[];
}

/** Line is something said. */
export interface Line {
  /** Number counts the channel's lines from 1. */
  number: number;
  /** Seat and Name are the speaker's at the time. */
  seat: number;
  name: string;
  text?: string;
  phrase?: string;
  /** Notice marks a line that the table itself says about the seat. */
  notice?: 'recovered';
}
