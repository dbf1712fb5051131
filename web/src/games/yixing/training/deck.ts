import { signal } from "@preact/signals";
import type { Puzzle } from "../wire.gen";

/** So many puzzles are made while the learner thinks, so that the next is there at once. */
const AHEAD = 3;

/** Where a run of puzzles comes from. */
export interface Source {
  /** Absent for a run without end. */
  size?: number;
  /** Null if there is no such puzzle. */
  make(number: number): Promise<Puzzle | null>;
  /** Whether each puzzle that was answered before a reload was right. */
  answered?: boolean[];
  note?(number: number, puzzle: Puzzle, right: boolean): void;
}

interface Card {
  puzzle?: Puzzle | null;
  error?: unknown;
  /** The learner's answer, once there is one. */
  given?: string[];
}

/** A puzzle of waits wants every one of them, and any other is content with one of its answers. */
export const isRight = ({ theme, best }: Puzzle, given: string[]) =>
  given.every((answer) => best.includes(answer)) && given.length === (theme === "waits" ? best.length : 1);

/** A run of puzzles, and the learner's place in it. */
export function deckOf({ size, make, answered = [], note }: Source) {
  const at = signal(answered.length);
  const cards = signal<Record<number, Card>>({});
  const score = signal({ asked: answered.length, right: answered.filter(Boolean).length });
  const put = (number: number, card: Card) => {
    const { [at.peek() - 1]: _, ...kept } = cards.peek();
    cards.value = { ...kept, [number]: card };
  };
  let making = Promise.resolve();

  /** They are made one at a time, the nearest first. */
  function fill() {
    const end = Math.min(at.peek() + 1 + AHEAD, size ?? Number.POSITIVE_INFINITY);
    for (let number = at.peek(); number < end; number++) {
      const card = cards.peek()[number];
      if (card && !card.error) continue;
      put(number, {});
      making = making
        .then(() => make(number))
        .then(
          (puzzle) => put(number, { puzzle }),
          (error) => put(number, { error }),
        );
    }
  }

  return {
    size,
    at,
    score,
    fill,
    card: (): Card => cards.value[at.value] ?? {},
    answer(given: string[]) {
      const { puzzle, given: earlier } = cards.peek()[at.peek()] ?? {};
      if (!puzzle || earlier) return;
      const right = isRight(puzzle, given);
      put(at.peek(), { puzzle, given });
      score.value = { asked: score.peek().asked + 1, right: score.peek().right + Number(right) };
      note?.(at.peek(), puzzle, right);
    },
    next() {
      at.value++;
      fill();
    },
  };
}

export type Deck = ReturnType<typeof deckOf>;
