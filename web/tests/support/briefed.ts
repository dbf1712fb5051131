import type { Page } from "@playwright/test";

/** Has the page start as someone who has read a game's three lines, so that its table gets the whole screen. */
export const skipBrief = (page: Page, game: string) =>
  page.addInitScript((read) => {
    if (location.protocol === "http:") localStorage.setItem("parlor.briefed.v1", JSON.stringify([read]));
  }, game);
