import { computed, signal } from "@preact/signals";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
  scrollTo(0, 0);
});

/**
 * `#/SCREEN/SUBJECT`, then `/move/TICKET` for a seat on the move, or `/NAME?QUERY` for a tool,
 * or `/MATCH?MOMENT` for a replay, which follows its own query.
 * Chat apps add a query to the links that they pass on, so any other is ignored.
 */
export const route = computed(() => {
  const [path = "", query = ""] = hash.value.split("?");
  const [, screen = "", subject = "", part, ticket] = path.split("/");
  if (screen === "tools") return { screen, subject, tool: part, query };
  if (screen === "replay") return { screen, subject, match: Number(part) || undefined };
  return { screen, subject, ticket: part === "move" ? ticket : undefined };
});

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

export const links = {
  replay,
  home: "#/",
  history: "#/history",
  start: (game: string) => `#/new/${game}`,
  pass: (game: string) => `#/pass/${game}`,
  table: (id: string) => `#/t/${id}`,
  move: (id: string, ticket: string) => `#/t/${id}/move/${ticket}`,
  rules: (game: string) => `#/rules/${game}`,
  tool: (game: string, name: string, query?: Record<string, string>) =>
    `#/tools/${game}/${name}${query ? `?${new URLSearchParams(query)}` : ""}`,
};
