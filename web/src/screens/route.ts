import { computed, signal } from "@preact/signals";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
  scrollTo(0, 0);
});

/**
 * `#/SCREEN/SUBJECT`, then `/move/TICKET` for a seat on the move, or `/NAME?QUERY` for a tool.
 * Chat apps add a query to the links that they pass on, so any other is ignored.
 */
export const route = computed(() => {
  const [path = "", query = ""] = hash.value.split("?");
  const [, screen = "", subject = "", part, ticket] = path.split("/");
  if (screen === "tools") return { screen, subject, tool: part, query };
  return { screen, subject, ticket: part === "move" ? ticket : undefined };
});

export const links = {
  home: "#/",
  start: (game: string) => `#/new/${game}`,
  table: (id: string) => `#/t/${id}`,
  move: (id: string, ticket: string) => `#/t/${id}/move/${ticket}`,
  rules: (game: string) => `#/rules/${game}`,
  tool: (game: string, name: string, query?: Record<string, string>) =>
    `#/tools/${game}/${name}${query ? `?${new URLSearchParams(query)}` : ""}`,
};
