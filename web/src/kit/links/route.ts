import { computed, signal } from "@preact/signals";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
  scrollTo(0, 0);
});

/** A value of a link that is a word or a number, without the sentence that a chat app may have left on it. */
export const wordIn = (value: string) =>
  value.normalize("NFKC").match(/^\s*(-?\w+(?:[.-]\w+)*)/)?.[1] ?? value;

/** Secrets have a fixed length, so whatever is written straight after one is no part of it. */
const TABLE_ID = /^[a-z2-7]{26}/i;
const TICKET = /^[\da-f]{32}/i;

const secretIn = (part: string, form: RegExp) => part.match(form)?.[0].toLowerCase() ?? part;

/**
 * `#/SCREEN/SUBJECT`, then `/move/TICKET` for a seat on the move, or `/NAME?QUERY` for a tool,
 * or `/MATCH?MOMENT` for a replay, which follows its own query, or `?QUERY` for a stage or a family's rules.
 * A circle has `/INVITATION`, `/key/TICKET` or `/ledger`.
 * Chat apps add queries and punctuation to the links that they pass on, so all else is ignored.
 */
export function routeOf(link: string) {
  const [written = "", query = ""] = link.split("?");
  const path = written.replace(/%2f/gi, "/").match(/^#*\/*((?:[\w/]|-(?=\w))*)/)?.[1] ?? "";
  const [screen = "", named = "", part, ticket] = path.split("/");
  const subject = secretIn(named, TABLE_ID);
  if (screen === "c")
    return {
      screen,
      subject,
      part: part && secretIn(part, TICKET),
      ticket: ticket && secretIn(ticket, TICKET),
      query,
    };
  if (screen === "tools") return { screen, subject, tool: part, query };
  if (screen === "stage" || screen === "rules") return { screen, subject, query };
  if (screen === "replay") return { screen, subject, match: Number.parseInt(part ?? "", 10) || undefined };
  return { screen, subject, ticket: part === "move" && ticket ? secretIn(ticket, TICKET) : undefined };
}

/** The screen that the page's address names now. */
export const route = computed(() => routeOf(hash.value));

/** Leaves for good, and calls `forget` only once the screen has gone, which would otherwise open again as a stranger's. */
export function leaveFor(link: string, forget: () => void) {
  location.replace(link);
  addEventListener("hashchange", forget, { once: true });
}

/** A place in a replay. With no seat it is a spectator's. */
export interface Moment {
  deal?: number;
  step?: number;
  seat?: number;
  /** Every secret is shown. */
  open?: boolean;
  study?: boolean;
}

/** Stands for a table's id in the replay of a record from a file. */
export const FILE = "file";

function replay(id: string, match?: number, moment: Moment = {}) {
  const given = Object.entries(moment).filter(([, value]) => value !== undefined && value !== false);
  const query = given.map((pair) => pair.join("=")).join("&");
  return `#/replay/${id}${match ? `/${match}` : ""}${query && `?${query}`}`;
}

const search = (query?: Record<string, string>) => (query ? `?${new URLSearchParams(query)}` : "");

/** The address of each screen. */
export const links = {
  replay,
  home: "#/",
  history: "#/history",
  start: (game: string) => `#/new/${game}`,
  pass: (game: string) => `#/pass/${game}`,
  table: (id: string) => `#/t/${id}`,
  stage: (id: string, query?: { lang?: string; code?: string }) => `#/stage/${id}${search(query)}`,
  newCircle: "#/c",
  circle: (id: string, invitation?: string, table?: string) =>
    `#/c/${id}${invitation ? `/${invitation}` : ""}${table ? search({ table }) : ""}`,
  circleKey: (id: string, ticket: string) => `#/c/${id}/key/${ticket}`,
  ledger: (id: string) => `#/c/${id}/ledger`,
  move: (id: string, ticket: string) => `#/t/${id}/move/${ticket}`,
  rules: (game: string, query?: Record<string, string>) => `#/rules/${game}${search(query)}`,
  tool: (game: string, name: string, query?: Record<string, string>) =>
    `#/tools/${game}/${name}${search(query)}`,
};
