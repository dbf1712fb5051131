import { signal } from "@preact/signals";

/** The pause between two speakers, so that statements which came together read as replies. */
export const REPLY_MS = 1100;
/** With more than this many waiting, the pause is halved. Beyond twice as many, the oldest get no bubble. */
const BACKLOG = 3;
const MOST_BUBBLES = 3;
const GLANCE_MS = 3600;
const LETTER_MS = 45;
/** A Chinese or Japanese character takes about as long to read as three letters. */
const WIDE = /[\u3000-\u9fff]/g;

export const readingTime = (words: string) => GLANCE_MS + LETTER_MS * words.replace(WIDE, "...").length;

/** Lets statements out one by one, and keeps each up for long enough to read. They go by their index. */
export class Pacer {
  /** Those on show, the oldest first. */
  readonly shown = signal<number[]>([]);
  /** Those still to come. */
  readonly waiting = signal<number[]>([]);

  private pause?: ReturnType<typeof setTimeout>;
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();

  /** `utter` is called once for each statement, and returns its words. */
  constructor(private readonly utter: (index: number) => string) {}

  /** The viewer's own statement does not wait, unless it would overtake another. */
  add(index: number, own: boolean) {
    const queue = [...this.waiting.peek(), index];
    for (const skipped of queue.slice(0, -2 * BACKLOG)) this.utter(skipped);
    this.waiting.value = queue.slice(-2 * BACKLOG);
    if (this.pause === undefined || (own && queue.length === 1)) this.release();
  }

  clear() {
    for (const timer of [this.pause, ...this.timers]) clearTimeout(timer);
    this.timers.clear();
    this.pause = undefined;
    if (this.waiting.peek().length) this.waiting.value = [];
    if (this.shown.peek().length) this.shown.value = [];
  }

  private release() {
    clearTimeout(this.pause);
    this.pause = undefined;
    const [index, ...rest] = this.waiting.peek();
    if (index === undefined) return;
    this.shown.value = [...this.shown.peek(), index].slice(-MOST_BUBBLES);
    this.waiting.value = rest;
    this.pause = setTimeout(() => this.release(), rest.length > BACKLOG ? REPLY_MS / 2 : REPLY_MS);
    const timer = setTimeout(
      () => {
        this.timers.delete(timer);
        this.shown.value = this.shown.peek().filter((each) => each !== index);
      },
      readingTime(this.utter(index)),
    );
    this.timers.add(timer);
  }
}
