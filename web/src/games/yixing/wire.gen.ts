// Generated from Go by `make web`. Do not edit.

/** Board is the table as one viewer sees it.
 * 
 * Its prompts offer these actions:
 * 
 * 	discard 5m
 * 	chow 345m   the whole run, with the claimed tile
 * 	pung 5m
 * 	kong 5m     concealed, added to a pung, or claimed: only one is ever possible
 * 	win
 * 	pass        on another seat's discard or added kong
 * 	draw        the last tile of the wall, where it may be declined
 * 	decline */
export interface Board {
  /** Seat is the viewer's, or -1 for a spectator. */
  seat: number;
  stage: Stage;
  /** Hand and Round count from 1; Hand is 0 before the first deal. */
  hand: number;
  round: number;
  /** The match lasts Hands hands or Rounds rounds; the other is 0. */
  hands: number;
  rounds: number;
  dealer: number;
  streak: number;
  tiles_left: number;
  /** Turn is the seat that plays. During claims it is the seat whose tile is on offer. */
  turn: number;
  /** Last is the latest discard until it is claimed, or the tile of a kong that may be robbed. */
  last: LastTile | null;
  seats: SeatBoard[];
  /** Banned holds the kinds that the viewer may not discard after its chow. */
  banned: string[];
  /** Sealed is the viewer's answer to the tile on offer, while others may still answer. */
  sealed?: string;
  /** Waits is the viewer's, while its hand is ready and due to draw. At its discard, WaitsAfter has them for each
   * tile that would leave it ready. Only the house rule show_waits gives either. */
  waits?: Wait[];
  waits_after?: { [key: string]: Wait[] };
  /** NoWin stays until the viewer's next discard. */
  no_win: NoWin | null;
  result: Result | null;
}

/** Stage is where a hand stands. */
export type Stage = "claims" | "draw" | "ended" | "last_tile" | "turn" | "undealt";

/** LastTile is the tile shown large in the centre. */
export interface LastTile {
  tile: string;
  seat: number;
  /** Kong marks a tile that is being added to a pung. It is in no hand, set or river meanwhile. */
  kong: boolean;
}

/** SeatBoard is one seat's part of the table. */
export interface SeatBoard {
  wind: 'east' | 'south' | 'west' | 'north';
  score: number;
  flowers: string[];
  sets: ShownSet[];
  river: RiverTile[];
  /** Concealed counts the tiles in the hand, apart from the drawn one. */
  concealed: number;
  has_drawn: boolean;
  /** Hand, sorted, and Drawn are empty unless the viewer may see them: its own, and everyone's
   * once the hand has ended. A winner's Drawn is the winning tile, however it came. */
  hand: string[];
  drawn?: string;
}

/** ShownSet is a declared set. */
export interface ShownSet {
  kind: 'chow' | 'pung' | 'kong' | 'added_kong' | 'concealed_kong';
  tiles: string[];
  /** Claimed is the index in Tiles of the tile that seat From discarded. Both are -1 in a
   * concealed kong. */
  claimed: number;
  from: number;
}

/** RiverTile is a discard. A claimed one now lies in a set or in the winner's hand. */
export interface RiverTile {
  tile: string;
  claimed: boolean;
}

/** NoWin says why a tile that completed the viewer's hand did not win. */
export interface NoWin {
  reason: 'minimum' | 'passed';
  tile: string;
  by: 'self' | 'discard' | 'rob';
  /** Needs and Has are flowers, as the minimum counts them. */
  needs: number;
  has: number;
}

/** Result is how a hand ended. The revealed hands are in Board.Seats. */
export interface Result {
  /** Win is null for a drawn hand. */
  win: ShownWin | null;
  /** Payments holds what each seat gained or lost. */
  payments: number[];
  dealer_stays: boolean;
  match_over: boolean;
}

/** ShownWin is a winning hand, itemised. */
export interface ShownWin {
  seat: number;
  by: 'self' | 'discard' | 'rob';
  /** From is the seat that gave the tile, or -1. */
  from: number;
  tile: string;
  lines: FlowerLine[];
  flowers: number;
  multipliers: MultiplierLine[];
  points: number;
  cap?: number;
}

/** Bill itemises a hand's worth. */
export interface Bill {
  /** Lines add up to Flowers. */
  lines: FlowerLine[];
  flowers: number;
  /** Multipliers end with the dealer's streak, if it counts. */
  multipliers: MultiplierLine[];
  /** Points is what a payer pays before the streak: Flowers, but at least 1, times the others. */
  points: number;
  /** Cap is the most that one player pays, where the house's limit cuts a payment short. */
  cap?: number;
}

/** FlowerLine is one source of flowers. */
export interface FlowerLine {
  item: Item;
  /** Tiles holds the set's tiles or the flower tiles, and is otherwise empty. */
  tiles: string[];
  /** Honour says why a set of honours is worth more. */
  honour?: 'dragon' | 'seat_wind' | 'wind';
  flowers: number;
}

/** Item names a line of flowers. */
export type Item = "all_honours" | "all_pungs" | "concealed" | "concealed_kong" | "concealed_pung" | "exposed_kong" | "exposed_pung" | "flower_tiles" | "full_flush" | "half_flush" | "overlap" | "seven_pairs" | "thirteen_unrelated" | "win_flower";

/** MultiplierLine is one factor of the payment. */
export interface MultiplierLine {
  name: Multiplier;
  times: number;
}

/** Multiplier names a factor. */
export type Multiplier = "earthly" | "heavenly" | "kong_replacement" | "last_discard" | "last_tile" | "lone_tile" | "robbed_kong" | "streak";

/** Told is an event as one viewer hears it, for sounds and animation. The Board holds all that
 * must be drawn. */
export interface Told {
  kind: ToldKind;
  /** Seat acts. It is the dealer in a deal and in a drawn hand. */
  seat: number;
  /** Tile is absent from another seat's draw. */
  tile?: string;
  /** Set is the set that a chow, pung or kong declares. */
  set?: ShownSet;
  /** From is the seat whose tile is claimed or won on. */
  from?: number;
  by?: 'self' | 'discard' | 'rob';
  /** Replacement marks a draw from the back of the wall. */
  replacement?: boolean;
}

/** ToldKind says what happened. */
export type ToldKind = "chow" | "deal" | "decline" | "discard" | "draw" | "drawn_hand" | "flower" | "kong" | "no_win" | "pung" | "win";

/** Prospect is where a hand that is due to draw stands. */
export interface Prospect {
  /** Shanten covers every shape that the house allows. 0 is a ready hand. */
  shanten: number;
  /** Improving is the kinds that lower it, and Unseen how many of them are unseen in all. */
  improving: Wanted[];
  unseen: number;
  /** Waits is empty unless the hand is ready. */
  waits: Wait[];
  /** Concealed says that it can still score as concealed. */
  concealed: boolean;
}

/** Wanted is a kind, and how many of its copies are unseen. */
export interface Wanted {
  tile: string;
  unseen: number;
}

/** Wait is a tile that completes the hand. */
export interface Wait {
  tile: string;
  unseen: number;
  /** Wins is "discard" if it wins either way, "self_drawn" if only so, and otherwise "not_yet". */
  wins: 'discard' | 'self_drawn' | 'not_yet';
  /** Flowers is the hand's on a discard, and SelfDrawnFlowers when self-drawn. */
  flowers: number;
  self_drawn_flowers: number;
  /** Lacks is how many more flowers the next better way of winning needs. */
  lacks: number;
  /** Passed says that the seat let this tile go, and cannot win on a discard of it before its next draw. */
  passed: boolean;
}

/** Choice is a legal action, and the hand that it leaves. */
export interface Choice {
  action: string;
  /** Value is the points that the seat can expect from this hand after it. */
  value: number;
  /** Then is the best discard after a chow or a pung. */
  then: string;
  /** Danger is the chance that it gives a rival the win, from 0 to 1. A kong's takes in the discard that follows it. */
  danger: number;
  /** Discarded is how often the kind that it discards, if any, has been discarded in this hand. */
  discarded?: number;
  /** Prospect means nothing for a win. */
  prospect: Prospect;
}

/** Hint is the coach's advice during a hand. */
export interface Hint {
  /** Prospect is the hand's, or when it must discard, the hand's after the Suggestion. */
  prospect: Prospect;
  /** Suggestion is a legal action, or "" with no prompt. */
  suggestion: string;
  /** Plan is what a surprising Suggestion plays for: a PatternRace's item, or a Critique's reason. */
  plan?: PatternRace['item'] | 'concealed' | 'minimum' | 'flowers' | 'safer';
  /** Choices lists the best first. */
  choices: Choice[];
}

/** PatternRace is two choices' shanten toward one pattern. */
export interface PatternRace {
  item: 'seven_pairs' | 'thirteen_unrelated' | 'all_pungs' | 'half_flush' | 'full_flush' | 'all_honours';
  /** Chosen is absent if that choice rules the pattern out. */
  chosen?: number;
  best: number;
}

/** FarSafer is a drop in a Choice's Danger that outweighs a wider hand, and is told beside any other reason. */
export const FAR_SAFER = 1/20;

/** Critique is the coach's judgement of one decision, from what the seat could see then. */
export interface Critique {
  /** ID, in a review, asks for the decision as a Puzzle. */
  id?: string;
  theme: Theme;
  hand: string[];
  /** Offered is the tile that could be claimed, or "". */
  offered: string;
  tiles_left: number;
  chosen: Choice;
  best: Choice;
  /** Reason names the figure in which Best is better, or is "" if only the search prefers it. */
  reason: '' | 'win' | 'closer' | 'pattern' | 'concealed' | 'minimum' | 'flowers' | 'wider' | 'safer';
  /** Pattern is set if Best plays for a pattern that Chosen is farther from. */
  pattern?: PatternRace;
  /** Cost is in points. It is a Mistake only if it has a Reason and exceeds Doubt, which covers
   * the search's noise. */
  cost: number;
  doubt: number;
  mistake: boolean;
  /** Loss is the Cost as it counts toward a learner's progress. */
  loss: number;
}

/** Calculation is the calculator's answer. */
export interface Calculation {
  /** Tiles holds the concealed tiles in the order written. It and Sets are empty if they cannot be read. */
  tiles: string[];
  sets: ShownSet[];
  flower_tiles: number;
  /** Full is how many concealed tiles a winning hand has beside the sets. */
  full: number;
  /** Problem is null unless the hand is impossible. */
  problem: Problem | null;
  /** Verdict is "unfinished" for a hand that is due to draw, and "" with a Problem. */
  verdict: '' | 'wins' | 'minimum' | 'shape' | 'unfinished';
  /** Bill is null without a winning shape. Needs and Has are flowers, as the minimum counts them. */
  bill: Bill | null;
  needs: number;
  has: number;
  /** Payments run East, South, West, North, and are empty unless the hand wins. */
  payments: number[];
  /** Prospect is null unless the hand is unfinished. */
  prospect: Prospect | null;
  /** Discards ranks those of a full hand that does not win, the best first. */
  discards: RankedDiscard[];
}

/** RankedDiscard is a discard, and the hand that it leaves. */
export interface RankedDiscard {
  tile: string;
  prospect: Prospect;
}

/** Problem is why a hand could never arise in play. */
export interface Problem {
  cause: Cause;
  /** Text is the tile or the writing at fault, if there is one. */
  text: string;
  message: string;
}

/** Cause is a kind of Problem. Those up to CauseMoreThanTiles are mahjong.ParseCause's. */
export type Cause = "bad_set" | "too_many_copies" | "flowers_differ" | "late_first_draw" | "late_kong" | "missing_rank" | "missing_suit" | "more_than_tiles" | "no_chow" | "no_kong" | "no_such_tile" | "not_self_drawn" | "own_tile" | "replaced_character" | "robbed_copy" | "stray_bracket" | "too_few_tiles" | "too_many_tiles" | "too_many_sets" | "unclear_flowers" | "unclear_numerals" | "unclear_range" | "unknown_character" | "win_not_held";

/** Settlement is what one hand at a real table does to the score sheet. */
export interface Settlement {
  /** Calculation is null for a drawn hand. */
  calculation: Calculation | null;
  /** Payments run by seat. They are empty if the claim does not win, which settles nothing. */
  payments: number[];
  /** Dealer and Streak are the next hand's. */
  dealer: number;
  streak: number;
}

/** Theme is what a decision, or a puzzle, is about. */
export type Theme = "call" | "defence" | "flowers" | "minimum" | "pattern" | "waits" | "widest";

/** Puzzle is a question about one position. */
export interface Puzzle {
  /** ID holds the theme, the position and the house rules. */
  id: string;
  theme: Theme;
  /** Grade is from 1, the easiest, to 3. */
  grade: number;
  view: Board;
  /** Legal is actions, or for waits "wait 5m" for each kind, or for flowers some numbers, as "flowers 6". */
  legal: string[];
  /** Best is the right answers. Any one will do, but a puzzle of waits wants them all. */
  best: string[];
  options: Record<string, string | number | boolean>;
  /** Critiques judges each legal action. Waits and Bill explain the other two themes. */
  critiques?: Critique[];
  waits?: Wait[];
  bill?: Bill;
}

/** PuzzleRequest asks for the puzzle with an ID, or else for a new one. */
export interface PuzzleRequest {
  id?: string;
  /** Shuffled changes that puzzle's tiles by the seed, if its answer then stays the same. */
  shuffled?: boolean;
  seed?: number;
  theme?: Theme;
  /** Grade is a wish, and 0 for any. */
  grade?: number;
  options?: Record<string, string | number | boolean>;
}

/** Level is the points that a bot loses for each decision, in all and by theme. */
export interface Level {
  bot: string;
  loss: number;
  themes: Partial<Record<Theme, number>>;
}

/** Practice is a hand that is played for nothing. It is sent whole with each move, since nothing keeps it. */
export interface Practice {
  /** Lesson, "first" or "yixing", stands for all but Moves. */
  lesson?: string;
  options?: Record<string, string | number | boolean>;
  dealer?: number;
  streak?: number;
  wall?: string[];
  seat?: number;
  /** Bots names the one that plays each other seat, and is "" for the usual one. */
  bots?: string[];
  /** Moves is every seat's so far, and Action, if it is given, the learner's next. */
  moves: Move[];
  action?: string;
  /** Hint asks for the coach's advice, and for no play. */
  hint?: boolean;
}

/** Move is a seat's action. */
export interface Move {
  seat: number;
  action: string;
}

/** Practised is all that happened up to the learner's next question, or the hand's end. */
export interface Practised {
  moves: Move[];
  /** Frames begins where the request's moves end. */
  frames: Frame[];
  legal: string[];
  /** Taught is the action that a lesson wants now, and Step counts the learner's answers in it. */
  taught?: string;
  step: number;
}

/** Frame is the learner's board after something that it was told. */
export interface Frame {
  view: Board;
  told?: Told;
}
