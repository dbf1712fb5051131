// Generated from Go by `make web`. Do not edit.
import type { Scene } from "./plain.gen";
import type { Talk } from "./engine.gen";

export const FORMAT = "parlor-record";

export const VERSION = 1;

/** Ending says why a record stops. */
export type Ending = "abandoned" | "excerpt" | "finished";

/** Record is a match, or one deal of it, with every secret open. It holds no chat and no tokens. */
export interface Record {
  format: string;
  version: number;
  game: string;
  /** Rules is the revision of the game's rules that decided the events. */
  rules: number;
  options: { [name: string]: string | number | boolean };
  players: Player[];
  deals: Deal[];
  ending: Ending;
  /** Scores is the match's after the last deal here, and all zero if it was abandoned. */
  scores: number[];
}

/** Program stands in place of a bot's name for one that is no part of the game. */
export const PROGRAM = "program";

/** Player is who held a seat when the match began: a named person, or a bot, which may have a name too. */
export interface Player {
  name?: string;
  bot?: string;
  /** Face is a person's, for a replay to draw. Nothing checks it. */
  face?: string;
}

/** Deal is one hand or game. Its first step deals it. */
export interface Deal {
  number: number;
  /** Hash is the seed's, as it was published before play. */
  hash: string;
  seed: string;
  steps: Step[];
  /** Talk is apart from the steps, so that a reader that knows none finds them as they always were. */
  talk?: Statement[];
}

/** Statement is something that a seat said. */
export interface Statement {
  /** After is how many of the deal's steps came before it. */
  after: number;
  seat: number;
  statement: string;
  /** Channel is the seats that heard it, and absent if everyone did. */
  channel?: number[];
  /** Reason marks a bot's account of the deal, which it gave at the end. */
  reason?: boolean;
}

/** Proxy is what answered for a person. */
export type Proxy = "stand_in" | "timeout";

/** Handover is a change of who plays a seat. */
export type Handover = "to_bot" | "to_holder";

/** Step is a seat's action and its events, the events of a move that the game made by itself, or
 * a handover. */
export interface Step {
  seat?: number;
  action?: string;
  by?: Proxy;
  handover?: Handover;
  events?: unknown[];
}

/** Verdict is what was checked in a record that holds. */
export interface Verdict {
  game: string;
  deals: number;
  actions: number;
  /** ActionsChecked is false for a record of an older revision of the rules. */
  actions_checked: boolean;
  ending: Ending;
  scores: number[];
  /** Hashes holds each deal's, to compare with those seen before play. */
  hashes: string[];
}

/** Replay is one deal as one viewer saw it. */
export interface Replay {
  /** Scene is the position of the first frame, whose patch is empty. */
  scene: Position;
  frames: Frame[];
}

/** Position is a moment of a deal. */
export interface Position {
  view: unknown;
  /** Scene is the view laid out for the plain screen, if the game does that. */
  scene?: Scene;
  scores: number[];
  /** Talk holds what was said up to the next step. It is absent for a deal in which nothing was said. */
  talk?: Talk;
  /** Legal is the viewer's open prompt, if any. */
  legal: string[];
  waiting_for: number[];
}

/** Frame is a step of a deal, as far as the viewer saw it. */
export interface Frame {
  /** Step counts the deal's steps from 1, the same for every viewer, so it names a moment. */
  step: number;
  /** Seat is set for a handover, and for an action that is the viewer's own or open to it. */
  seat?: number;
  action?: string;
  by?: Proxy;
  handover?: Handover;
  /** Patch turns the last Position into the one after this step. */
  patch: { op: 'replace' | 'add' | 'remove'; path: string; value?: unknown }[];
  events?: unknown[];
}

/** Review is a run of one seat's decisions in a deal, weighed by the coach. */
export interface Review {
  /** Total is how many there are in the deal. */
  total: number;
  decisions: Decision[];
}

/** Decision is one answer, and the game's own Judgement of it. */
export interface Decision {
  step: number;
  action: string;
  by?: Proxy;
  judgement: unknown;
}
