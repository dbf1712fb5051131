import { LANGUAGE_TAGS, language } from "./language";

/** A moment in Unix milliseconds, as the page's language writes it. */
export const dateOf = (at: number) =>
  new Date(at).toLocaleString(LANGUAGE_TAGS[language.value], { dateStyle: "medium", timeStyle: "short" });
