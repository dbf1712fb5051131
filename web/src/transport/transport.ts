import type { Info } from "../wire/game.gen";
import type { Answer, Joined, Message, Setup } from "../wire/table.gen";

/** Why something was not done. The code picks the text to show; the message is its English detail. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = "",
  ) {
    super(message);
  }

  /** Whether the table or the seat is gone, so that trying again is pointless. */
  get final() {
    return ["bad_token", "no_table", "table_stopped"].includes(this.code);
  }
}

/** A table, and the token of a seat at it. A spectator has none. */
export interface Place {
  id: string;
  token?: string;
}

export interface Watcher {
  message(message: Message): void;
  /** Messages have stopped for now. They start again with a snapshot. */
  interrupted(): void;
  refused(refusal: Refusal): void;
}

export interface Feed {
  /** Asks for a fresh snapshot. */
  restart(): void;
  close(): void;
}

/** Wherever tables run. Every promise is rejected with a Refusal. */
export interface Transport {
  describe(game: string): Promise<Info>;
  /** Returns the new table's id. */
  create(setup: Setup): Promise<string>;
  join(id: string, name: string): Promise<Joined>;
  /** Keeps trying through passing faults, until the answer is stored, refused or given up. */
  answer(place: Place, answer: Answer, giveUp: AbortSignal): Promise<void>;
  watch(place: Place, watcher: Watcher): Feed;
}
