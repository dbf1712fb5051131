// Generated from Go by `make web`. Do not edit.

/** Stage is where a game stands. */
export type Stage = "choosing" | "ended" | "giving" | "placing" | "resolved" | "revealed" | "taking" | "tallied" | "targeting" | "voting";

/** Board is the view that a table sends. */
export interface Board {
  game: number;
  games: number;
  round: number;
  max_rounds: number;
  stage: Stage;
  /** Quorum is how many votes against one seat end the game. */
  quorum: number;
  /** Suspect is the seat that the viewer was shown, and null for a spectator. */
  suspect: number | null;
  hand: string[];
  /** Pile has a card for each place, where the viewer knows it. */
  pile: string[];
  /** Actor is the seat whose move is being resolved. */
  actor: number | null;
  /** Sealed is the viewer's own answer while others are still asked, or "". */
  sealed: string;
  /** Log holds each round that has been revealed. */
  log: RoundLog[];
  outcome: Outcome | null;
  secrets: Secrets | null;
}

/** RoundLog is a round as the viewer saw it. */
export interface RoundLog {
  /** Moves is in the order that they resolve. */
  moves: MoveLog[];
  /** Votes holds each seat's card and Tally the votes against each seat. Both are empty unless a
   * vote has been held. */
  votes: string[];
  tally: number[];
}

/** MoveLog is one seat's choice and what came of it. */
export interface MoveLog {
  seat: number;
  verb: 'detonate' | 'vote' | 'peek' | 'trade' | 'swap';
  /** Lone is a vote that nobody else called, which takes a card instead. */
  lone: boolean;
  done: boolean;
  target: number | null;
  place: number | null;
  /** Gave and Got are the mover's, and Seen is the hand that it looked at. */
  gave: string;
  got: string;
  seen: string[];
}

/** Ending is how a game ended. The insiders (同类) win only by Caught. */
export type Ending = "caught" | "detonated" | "drawn" | "framed";

/** Outcome is a game's end. Records store it. */
export interface Outcome {
  ending: Ending;
  /** Seats is those who detonated, or the insider who was voted out. */
  seats: number[];
  points: number[];
}

/** Secrets is what a game hid. */
export interface Secrets {
  outliar: number;
  /** Decoy is the insider that the outliar was shown. */
  decoy: number;
  hands: string[][];
  pile: string[];
}

/** Told is a cue for a sound or an animation. What happened is in the Board. */
export interface Told {
  kind: 'deal' | 'round' | 'reveal' | 'vote' | 'tally' | 'call' | 'aim' | 'take' | 'exchange' | 'end';
  /** Seat is the mover, for a call, an aim, a take or an exchange. */
  seat: number;
}
