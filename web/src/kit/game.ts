import type { ComponentChildren, ComponentType } from "preact";
import type { Collection } from "./device/collection";
import type { Texts } from "./i18n";
import type { OptionSource } from "./options/catalog";
import type { Values } from "./options/values";
import type { Vocabulary } from "./talk/vocabulary";
import type { IconName } from "./ui/Icon";
import type { Scene } from "./wire/plain.gen";
import type { Deal, Record as MatchRecord } from "./wire/record.gen";
import type { Snapshot } from "./wire/table.gen";

/**
 * What a game's screen is handed. The screen fills the box that it is put in (`position: absolute;
 * inset: 0`): the viewport, less a strip at the top while the shell has something to say.
 */
export interface TableProps {
  /** Never waiting, so it has a view. Parts that did not change keep their identity. */
  table: Snapshot;
  /** The name to show for each seat, the same array until one changes. Bots' names are in the page's language, and distinct. */
  names: string[];
  /** Answers the open prompt, and says whether the answer was taken. The shell shows refusals. */
  act(action: string): Promise<boolean>;
  /** Told events, delivered right after the snapshot that they led to is set, never for a catch-up. */
  onEvents(listener: (events: unknown[]) => void): () => void;
  /** At most two 44 px buttons for the game's top bar. They take the colour of the text around them. */
  toolbar: ComponentChildren;
  /** What goes under the final standings, in a wrapping flex row: running totals and the ways on. */
  afterMatch: ComponentChildren;
  /** What to place by each seat: whether its player is away, and its clock. Mostly it is empty. */
  badge(seat: number): ComponentChildren;
  /** Opens the chat at the private channel of these seats, the viewer's included. */
  openChat(seats: number[]): void;
  /** Makes a statement, in a private channel if one is given. The shell shows refusals. A replay has none. */
  say?(statement: string, channel?: number[]): Promise<void>;
  /** Where the news begins in `table.talk.said`. What it has once called news, or a catch-up brought, is none. */
  takeNews(table: Snapshot): number;
  /** The coach's advice to the viewer's seat, as things stand. Absent where the table allows none. */
  hint?(): Promise<unknown>;
  /** The way to a finished deal's replay, for the deal's result. It is empty until the deal ends. */
  afterDeal?: ComponentChildren;
  /** Several people read this screen at once, so nobody is "you". */
  together?: boolean;
  /** In a replay nothing can be answered, and nothing may cover the table until it is dismissed. */
  replaying?: boolean;
}

/**
 * What a game's stage is handed: a spectator's table, on a big screen that nobody touches. The stage fills a box of
 * 960 × 496 px, which the shell scales to the screen.
 */
export type StageProps = Pick<TableProps, "table" | "names" | "onEvents" | "takeNews">;

/** Where a replay stands. */
export interface MomentProps {
  /** It holds this deal alone. */
  record: MatchRecord;
  /** How many of the deal's steps have been played. */
  step: number;
  names: string[];
  /** Whose eyes the replay looks through, if anyone's. */
  seat: number | null;
}

/** What a game's study of one deal is handed, in a scrolling panel beside or over its replay. */
export interface StudyProps extends MomentProps {
  deal: number;
  /** The match's finished deals, and the record of any one of them. */
  deals: number[];
  excerpt(deal: number): Promise<MatchRecord>;
  /** Moves the replay to the moment after a step, and to a seat's eyes or another deal if they are given. */
  show(step: number, seat?: number, deal?: number): void;
}

/** A game's words and landmarks for a replay. */
export interface Narrator {
  deal(number: number): string;
  /** A number that changes when a new turn or round begins. */
  turn(view: unknown, scene?: Scene): number;
  /** What a step's told events say, given the view that they led to, or "". A plain game has scenes instead. */
  events(
    events: unknown[],
    view: unknown,
    names: string[],
    scenes?: { before?: Scene; after?: Scene },
  ): string;
  /** A statement, in a game that has them. */
  statement?: Vocabulary["statement"];
  /** An answer that led to nothing yet, in a word or two. */
  action(action: string, names: string[]): string;
}

/** The default export of a game's index.ts. */
export interface GameModule {
  Table: ComponentType<TableProps>;
  narrator: Narrator;
  /** A sentence for an action that was played for the viewer. A discreet one keeps secrets from a neighbour's glance. */
  describeMissed?(action: string, names: string[], discreet: boolean): string;
  /** The game's own switches under Sound, in the menus of a table and of a replay. */
  SoundSettings?: ComponentType;
  /** What can be done from a replay's moment, for its menu. */
  FromHere?: ComponentType<MomentProps>;
}

/** What a game's rules page is handed. */
export interface RulesProps {
  /** The house rules of the table or the family that it is read for. */
  given?: Values;
}

/** A finished deal in which this device held a seat. `at` is when it first saw the match, in Unix milliseconds. */
export interface OwnDeal {
  table: string;
  match: number;
  deal: number;
  seat: number;
  at: number;
}

/** What this device's player has done in one game. */
export interface Own {
  /** The house rules that were last chosen. */
  rules(): Promise<Values>;
  /** The latest first. */
  deals(): Promise<OwnDeal[]>;
}

/** What a tool's screen is handed. */
export interface ToolProps {
  /** What follows the `?` in the tool's link. */
  query: URLSearchParams;
  own: Own;
  /** The buttons for the rules and the settings, which a bare tool places itself. */
  toolbar: ComponentChildren;
}

/** A screen that needs no table, at `#/tools/GAME/NAME`. The game's card links to it. */
export interface GameTool {
  name: string;
  /** A word or two. Called while rendering, so it follows the language. */
  title(): string;
  icon: IconName;
  /** For a lesson: whether the start screen and the rules should offer it to a newcomer. Called while rendering. */
  suggested?(): boolean;
  /** The game's card leaves it out. */
  unlisted?: boolean;
  /** It takes the whole screen, with no page around it. */
  bare?: boolean;
  /** Its page has room for two columns. */
  wide?: boolean;
  /** It keeps a real table's score, and can add that to a circle's ledger. */
  keepsScore?: boolean;
  /** The body alone: the shell puts it in a page, with the rules and the device's settings. */
  load(): Promise<{ default: ComponentType<ToolProps> }>;
}

/** A game's rules in three lines. Its functions are called while rendering. */
export interface Brief {
  default(): string[];
  /** Whether the game has taught this device's player in a way of its own. */
  known?(): boolean;
}

/** What a game keeps in the device's history: a word for how each deal went for a seat, if it ended. */
export interface Tallies {
  ofView(view: unknown, seat: number): string | undefined;
  /** The same word from the record, for a deal whose end this device missed. */
  ofDeal(deal: Deal, seat: number): string | undefined;
  /** The figures, drawn from every word kept, the oldest first. */
  load(): Promise<{ default: ComponentType<{ tallies: string[] }> }>;
}

/** A game's line in the list. Its functions load the rest when it is needed. */
export interface GameEntry extends OptionSource {
  t: Texts<"title" | "tagline" | "facts">;
  /** The picture on the game's card. */
  Art: ComponentType;
  /** The game's own switches in the table's menu. */
  Settings?: ComponentType;
  /** The game's own quick phrases for the chat. A key is at most 32 of `a-z` and `_`. */
  phrases?: { keys: readonly string[]; t: Texts };
  /** The words for the game's own bots and personalities: `NAME` and `NAME.help`. */
  bots?: Texts;
  /** The opponents to choose from: levels, or whole bots such as `hard:cautious`. */
  levels: readonly string[];
  tools?: GameTool[];
  tallies?: Tallies;
  /** The lists that the game stores, so that restoring a backup adds to them. */
  loadCollections?(): Promise<Collection[]>;
  loadTable(): Promise<{ default: GameModule }>;
  /** The table as a room watches it. A build with no server has no spectators, and leaves it out. */
  loadStage?(): Promise<{ default: ComponentType<StageProps> }>;
  /** What the game has to say of a finished deal: a review or a chart. */
  study?: { title(): string; load(): Promise<{ default: ComponentType<StudyProps> }> };
  /** What a newcomer reads in the lobby or above the table, and a room on the stage. */
  loadBrief?(): Promise<Brief>;
  /** The rules' body alone: the shell puts it in a page or a sheet, under a title. */
  loadRules(): Promise<{ default: ComponentType<RulesProps> }>;
}
