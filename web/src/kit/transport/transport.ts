import type { Info } from "../wire/engine.gen";
import type { ServerInfo } from "../wire/httpapi.gen";
import type { Record as MatchRecord, Replay, Review, Verdict } from "../wire/record.gen";
import type * as Wire from "../wire/table.gen";
import type { Answer, Joined, Message, Setup, Snapshot } from "../wire/table.gen";

/** Why something was not done. The code picks the text to show; the message is its English detail. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = "",
    readonly details: Record<string, string> = {},
  ) {
    super(message);
  }

  /** Whether the table or the seat is gone, so that trying again is pointless. */
  get final() {
    return ["bad_token", "members_only", "no_table", "table_stopped"].includes(this.code);
  }
}

/** Whether an error is a refusal with one of these codes. */
export const refusedWith = (error: unknown, ...codes: string[]) =>
  error instanceof Refusal && codes.includes(error.code);

/** For a `catch`: lets a refusal with one of these codes pass, and throws any other error. */
export const ignoring =
  (...codes: string[]) =>
  (error: unknown) => {
    if (!refusedWith(error, ...codes)) throw error;
  };

/** A table, and the token of a seat at it. A spectator has none, or at a circle's table a member's key. */
export interface Place {
  id: string;
  token?: string;
  /** The viewer is a room's big screen. */
  stage?: boolean;
}

/** Hears what a table, or a circle, sends to one viewer. */
export interface Watcher<Sent = Message> {
  message(message: Sent): void;
  /** Messages have stopped for now. They start again with a snapshot. */
  interrupted(): void;
  refused(refusal: Refusal): void;
}

/** One viewer's open connection to a table. */
export interface Feed {
  /** Keeps trying through passing faults, until the answer is stored, refused or given up. */
  answer(answer: Answer, giveUp: AbortSignal): Promise<void>;
  /** Asks for a fresh snapshot. */
  restart(): void;
  close(): void;
}

type Nothing = Record<string, never>;

/** What can be asked of a table besides an answer: each order's body, and its reply. */
export interface Orders {
  name: [Wire.Naming, unknown];
  face: [Wire.FaceChoice, unknown];
  settings: [Wire.Settings, unknown];
  seats: [Wire.Seating, unknown];
  start: [Wire.MatchOrder, unknown];
  end: [Wire.MatchOrder, unknown];
  leave: [Wire.Once, unknown];
  ask: [Wire.Naming, unknown];
  "stand-in": [Wire.Standing, unknown];
  chat: [Wire.Remark, unknown];
  say: [Wire.Saying, unknown];
  react: [Wire.Reacting, unknown];
  transfer: [Wire.Once, Wire.Ticket];
  claim: [Wire.Ticket, Joined];
  recover: [Wire.Recovering, Wire.Ticket];
  stage: [Wire.Once, Wire.Ticket];
  lock: [Wire.Locking, unknown];
  readmit: [Wire.Naming, unknown];
  delete: [Wire.Once, unknown];
}

/** What can be asked about a record: each study's query, and its reply. */
export interface Studies {
  verify: [Nothing, Verdict];
  replay: [{ deal: number; seat?: number; open?: boolean }, Replay];
  summaries: [{ deal: number }, unknown[]];
  review: [{ deal: number; seat: number; skip: number }, Review];
}

/** Wherever tables run. Every promise is rejected with a Refusal. */
export interface Transport {
  server(): Promise<ServerInfo>;
  /** Every game, each described for its usual number of seats. */
  games(): Promise<Info[]>;
  describe(game: string, seats?: number): Promise<Info>;
  /** Asks one of a game's aids for a real table. */
  tool<Answer>(game: string, name: string, question: object): Promise<Answer>;
  /** Returns the id of the table with a short code. */
  find(code: string): Promise<string>;
  snapshot(place: Place): Promise<Snapshot>;
  /** A finished match's record, or one finished deal's. With no match, the latest. */
  record(id: string, match?: number, deal?: number): Promise<MatchRecord>;
  /** The game's own advice for the seat, as things stand. */
  hint(place: Place): Promise<unknown>;
  /** A file's bytes go as they are, so that a refusal can name the place in it. */
  study<Name extends keyof Studies>(
    name: Name,
    record: MatchRecord | Blob,
    query: Studies[Name][0],
  ): Promise<Studies[Name][1]>;
  /** Tries a few times through passing faults, and counts once. A nonce in the body makes a later call count with it. */
  order<Name extends keyof Orders>(place: Place, name: Name, body: Orders[Name][0]): Promise<Orders[Name][1]>;
  /** Returns the new table's id. */
  create(setup: Setup): Promise<string>;
  /** Tries for a while through passing faults. Joins with one nonce take one seat. */
  join(id: string, joining: Wire.Joining): Promise<Joined>;
  watch(place: Place, watcher: Watcher): Feed;
}
