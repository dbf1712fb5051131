import type { Values } from "../../../kit/options/values";
import { transport } from "../../../kit/transport";
import { refusedWith } from "../../../kit/transport/transport";
import type { Puzzle, PuzzleRequest, Theme } from "../wire.gen";
import { type Deck, deckOf, type Source } from "./deck";
import { type Retrying, retrying } from "./from-replay";
import { dueAmong, rescheduled } from "./schedule";
import { gradeAt, noteAnswer } from "./skill";
import { lastDaily, mistakes } from "./store";
import { THEMES } from "./themes";

/** One search may find nothing. After so many, the house rules are taken to allow no such puzzle. */
const SEARCHES = 8;
const MISTAKES_AT_ONCE = 10;
const DAILY_GRADE = 2;

const ask = (request: PuzzleRequest) => transport.tool<Puzzle | null>("yixing", "puzzle", request);
const anySeed = () => Math.floor(Math.random() * 2 ** 40);

async function find(request: PuzzleRequest, seed: number) {
  for (let search = 0; search < SEARCHES; search++) {
    const puzzle = await ask({ ...request, seed: seed * SEARCHES + search });
    if (puzzle) return puzzle;
  }
  return null;
}

const noteSkill: Source["note"] = (_, { theme }, right) => noteAnswer(theme, right);

/** Puzzles at the learner's level, of each theme in turn. A theme that the house rules have none of drops out. */
function endless(wanted: Theme[], options: Values): Source {
  const themes = [...wanted];
  const first = anySeed();
  async function make(number: number): Promise<Puzzle | null> {
    const at = (first + number) % themes.length;
    const theme = themes[at];
    if (!theme) return null;
    const puzzle = await find({ theme, grade: gradeAt(theme), options }, anySeed());
    if (!puzzle) themes.splice(at, 1);
    return puzzle ?? make(number);
  }
  return { make, note: noteSkill };
}

const endlessDecks = new Map<string, Deck>();

/** It lasts as long as the page, so what was made ahead is not lost between visits. */
export function endlessDeck(theme: Theme | undefined, options: Values) {
  const key = JSON.stringify([theme, options]);
  const deck = endlessDecks.get(key) ?? deckOf(endless(theme ? [theme] : THEMES, options));
  endlessDecks.set(key, deck);
  if (deck.card().given) deck.next();
  return deck;
}

/** The date on the learner's own calendar, as a count of days. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / (24 * 60 * 60 * 1000);
}

/** It is under the standard rules, so that it is the same for everyone. */
export const daily = (day: number): Source => ({
  size: 1,
  make: () => find({ theme: THEMES[day % THEMES.length], grade: DAILY_GRADE }, day),
  note(number, puzzle, right) {
    if (lastDaily.peek() !== day) noteSkill(number, puzzle, right);
    lastDaily.value = day;
  },
});

export const listed = (ids: string[]): Source => ({
  size: ids.length,
  make: (number) => ask({ id: ids[number] }),
});

/** The learner's own mistakes that are due, in other tiles. */
export function due(): Source {
  const ids = dueAmong(mistakes.items.peek(), Date.now())
    .slice(0, MISTAKES_AT_ONCE)
    .map(({ id }) => id);
  return {
    size: ids.length,
    make: (number) =>
      ask({ id: ids[number], shuffled: true, seed: anySeed() }).catch((error) => {
        // One that can never be asked would otherwise be due for ever.
        if (!refusedWith(error, "bad_question", "bad_option")) throw error;
        mistakes.change((list) => list.filter(({ id }) => id !== ids[number]));
        return null;
      }),
    note: (number, _, right) =>
      mistakes.change((list) => {
        const asked = list.find(({ id }) => id === ids[number]);
        // Another tab may have asked it already.
        return asked && asked.due <= Date.now()
          ? [rescheduled(asked, right, Date.now()), ...list.filter((each) => each !== asked)]
          : list;
      }),
  };
}

/** A review's mistakes, from where the learner left off. */
export const retried = ({ ids, answered }: Retrying): Source => ({
  ...listed(ids),
  answered,
  note(number, _, right) {
    const run = retrying.peek();
    if (run)
      retrying.value = {
        ...run,
        answered: ids.slice(0, number + 1).map((_, at) => run.answered[at] ?? (at === number && right)),
      };
  },
});
