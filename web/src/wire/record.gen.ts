// Generated from Go by `make web`. Do not edit.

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

/** Player is who held a seat when the match began: a named person, or a bot. */
export interface Player {
  name?: string;
  bot?: string;
}

/** Deal is one hand or game. Its first step deals it. */
export interface Deal {
  number: number;
  /** Hash is the seed's, as it was published before play. */
  hash: string;
  seed: string;
  steps: Step[];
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
