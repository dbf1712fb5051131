import { findGame } from "../../games";
import { isListOf, isOneOf, isRecord, isString, storedList } from "../../kit/device/storage";
import type { Player } from "../../kit/wire/record.gen";
import type { Snapshot } from "../../kit/wire/table.gen";

const MATCHES_KEPT = 500;
const STATES = ["playing", "finished", "abandoned"] as const;

/** A match in which this device held a seat. */
export interface Played {
  table: string;
  match: number;
  game: string;
  /** When this device first saw it, in Unix milliseconds. */
  at: number;
  seat: number;
  players: Player[];
  state: (typeof STATES)[number];
  scores: number[];
  /** How many deals are known to have ended. */
  deals: number;
  /** The game's word for how each deal went, by its number, so that none can count twice. */
  tallies: Record<number, string>;
  /** The server no longer has its record. */
  gone?: boolean;
}

const isPlayer = (value: unknown) => isRecord(value) && Object.values(value).every(isString);

const isPlayed = (value: unknown): value is Played =>
  isRecord(value) &&
  [value.table, value.game].every(isString) &&
  [value.match, value.seat, value.deals].every(Number.isInteger) &&
  typeof value.at === "number" &&
  !Number.isNaN(new Date(value.at).getTime()) &&
  isOneOf(STATES)(value.state) &&
  isListOf(value.players, isPlayer) &&
  isListOf(value.scores, Number.isFinite) &&
  isRecord(value.tallies) &&
  Object.values(value.tallies).every(isString);

export const playedMatches = storedList("history", isPlayed, MATCHES_KEPT);

/** Cleared matches that a table may still show, and that must not come back. */
export const cleared = storedList("history-cleared", isString, MATCHES_KEPT);

export const keyOf = ({ table, match }: Pick<Played, "table" | "match">) => `${table}/${match}`;

export function clearHistory() {
  const ended = playedMatches.items.peek().filter(({ state }) => state !== "playing");
  cleared.change((keys) => [...ended.map(keyOf), ...keys]);
  playedMatches.clear();
}

/** Adds to what is known of a match. A late word from another tab never reopens one that has ended. */
export function amend(key: string, news: Partial<Played>) {
  playedMatches.change((list) =>
    list.map((old) => {
      if (keyOf(old) !== key) return old;
      const stale = old.state !== "playing" && news.state === "playing";
      const deals = Math.max(old.deals, news.deals ?? 0);
      return { ...old, ...(stale ? {} : news), deals, tallies: { ...old.tallies, ...news.tallies } };
    }),
  );
}

/** Notes what a seat's snapshot says of its match. */
export function noteMatch(table: string, snapshot: Snapshot) {
  const { game, match, seat, deal, status, abandoned, scores, seats, view } = snapshot;
  const key = keyOf({ table, match });
  if (seat === null || !deal || status === "waiting" || cleared.items.peek().includes(key)) return;
  const tally = deal.seed ? findGame(game)?.tallies?.ofView(view, seat) : undefined;
  const news = {
    state: abandoned ? "abandoned" : status === "over" ? "finished" : "playing",
    scores,
    deals: deal.seed && !abandoned ? deal.number : deal.number - 1,
    tallies: tally ? { [deal.number]: tally } : {},
  } as const;
  const players = seats.map(({ name, bot }) => ({ ...(name && { name }), ...(bot && { bot }) }));
  playedMatches.change((list) =>
    list.some((each) => keyOf(each) === key)
      ? list
      : [{ table, match, game, at: Date.now(), seat, players, ...news }, ...list],
  );
  amend(key, news);
}

/** The deals that ended while this device was not looking, in a game that keeps tallies. */
export const untallied = ({ game, deals, tallies }: Played) =>
  findGame(game)?.tallies
    ? Array.from({ length: deals }, (_, index) => index + 1).filter((deal) => !tallies[deal])
    : [];
