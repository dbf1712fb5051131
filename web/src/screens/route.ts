import { computed, signal } from "@preact/signals";

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
  scrollTo(0, 0);
});

/**
 * `#/SCREEN/SUBJECT`, and for a seat on the move, `/move/TICKET`.
 * Chat apps add a query to the links that they pass on, so it is ignored.
 */
export const route = computed(() => {
  const [, screen = "", subject = "", verb, ticket] = hash.value.replace(/\?.*/, "").split("/");
  return { screen, subject, ticket: verb === "move" ? ticket : undefined };
});

export const links = {
  home: "#/",
  start: (game: string) => `#/new/${game}`,
  table: (id: string) => `#/t/${id}`,
  move: (id: string, ticket: string) => `#/t/${id}/move/${ticket}`,
  rules: (game: string) => `#/rules/${game}`,
};
