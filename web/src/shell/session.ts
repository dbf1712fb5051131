import { batch, signal } from "@preact/signals";
import { emitter } from "../kit/emitter";
import { applyPatch } from "../kit/transport/patch";
import {
  type Feed,
  ignoring,
  type Orders,
  type Place,
  Refusal,
  type Transport,
} from "../kit/transport/transport";
import type { Answer, Message, Reacted, Snapshot } from "../kit/wire/table.gen";

/** An answer, and the match that it was for. */
export interface Sent extends Answer {
  match: number;
}

/** One viewer's live copy of a table, over any transport. */
export class Session {
  readonly table = signal<Snapshot | null>(null);
  /** Whether `table` is up to date. */
  readonly live = signal(false);
  /** Why the feed last stopped, if it said. After a final refusal the session is closed. */
  readonly refusal = signal<Refusal | null>(null);

  /** The latest answer that this page sent, and the latest that found its prompt closed. */
  readonly sent = signal<Sent | null>(null);
  readonly late = signal<Sent | null>(null);

  /** The table's clock less this device's, in milliseconds. */
  skew = 0;

  private seq = 0;
  private answering?: number;
  /** How many of a deal's statements are no news to this page. */
  private heard = { deal: "", count: 0 };
  private readonly feed: Feed;
  private readonly events = emitter<unknown[]>();
  private readonly reactions = emitter<Reacted>();
  private readonly closing = new AbortController();

  constructor(
    private readonly transport: Transport,
    readonly place: Place,
  ) {
    this.feed = transport.watch(place, {
      message: (message) => this.receive(message),
      interrupted: () => {
        this.live.value = false;
      },
      refused: (refusal) => this.refuse(refusal),
    });
  }

  readonly onEvents = this.events.listen;

  readonly onReaction = this.reactions.listen;

  readonly takeNews = ({ match, deal, talk }: Snapshot) => {
    const before = this.heard;
    this.heard = { deal: `${match}/${deal?.number}`, count: talk?.said.length ?? 0 };
    return before.deal === this.heard.deal ? before.count : 0;
  };

  /** Answers the open prompt, once. Throws the refusals that a player should hear about. */
  async act(action: string): Promise<boolean> {
    const prompt = this.table.peek()?.prompt?.id;
    if (prompt === undefined || prompt === this.answering) return false;
    this.answering = prompt;
    const sent = { match: this.table.peek()?.match ?? 0, prompt, action };
    this.sent.value = sent;
    try {
      await this.feed.answer({ prompt, action }, this.closing.signal);
      return true;
    } catch (error) {
      if (this.answering === prompt) this.answering = undefined;
      if (!(error instanceof Refusal)) throw error;
      if (error.final) this.refuse(error);
      if (error.code === "stale_prompt") this.late.value = sent;
      else this.sent.value = null;
      if (this.closing.signal.aborted || error.code === "stale_prompt") return false;
      throw error;
    }
  }

  readonly hint = () => this.transport.hint(this.place);

  /** Whether this page has sent an answer to a prompt. */
  hasAnswered(prompt: number) {
    return this.answering === prompt;
  }

  /** The time by the table's clock, which deadlines are given in. */
  now() {
    return Date.now() + this.skew;
  }

  order<Name extends keyof Orders>(name: Name, body: Orders[Name][0]) {
    return this.transport.order(this.place, name, body);
  }

  /** Starts a match or ends the one on show. If the table has moved on meanwhile, nothing happens. */
  async orderMatch(name: "start" | "end") {
    await this.order(name, { match: this.table.peek()?.match }).catch(ignoring("stale_match"));
  }

  /** Hands seats to bots, or takes the viewer's own back. */
  standIn(seats: number[], on: boolean) {
    return Promise.all(seats.map((seat) => this.order("stand-in", { seat, on })));
  }

  close() {
    this.closing.abort();
    this.feed.close();
  }

  private refuse(refusal: Refusal) {
    if (refusal.final) this.close();
    this.refusal.value = refusal;
  }

  private receive(message: Message) {
    const table = message.table ?? this.patched(message);
    if (!table) {
      this.feed.restart();
      return;
    }
    this.seq = message.seq;
    if (message.table) this.takeNews(table);
    if (message.now) this.skew = message.now - Date.now();
    batch(() => {
      this.table.value = table;
      this.live.value = true;
      this.refusal.value = null;
    });
    message.reactions?.forEach(this.reactions.emit);
    if (message.type !== "update" || !message.events?.length) return;
    this.events.emit(message.events);
  }

  /** Null when an update is missing or does not fit. */
  private patched({ seq, patch = [] }: Message): Snapshot | null {
    if (seq !== this.seq + 1) return null;
    try {
      return applyPatch(this.table.peek(), patch);
    } catch {
      return null;
    }
  }
}
