import { computed, effect, signal } from "@preact/signals";
import { isOneOf, stored } from "../device/storage";

export const LANGUAGES = ["zh", "ja", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The tag decides which country's glyphs the browser draws, and the style sheet's font stack. */
export const LANGUAGE_TAGS: Record<Language, string> = { zh: "zh-Hans", ja: "ja", en: "en" };

const isLanguage = isOneOf(LANGUAGES);

function browserLanguage(): Language {
  const wanted = [...navigator.languages, navigator.language];
  return wanted.map((tag) => tag.toLowerCase().split("-")[0]).find(isLanguage) ?? "en";
}

const preferred = signal(browserLanguage());
addEventListener("languagechange", () => {
  preferred.value = browserLanguage();
});

const chosen = stored<Language | null>("language", null, isLanguage);

/** The browser's language, until the player chooses one. */
export const language = computed(() => chosen.value ?? preferred.value);

export function setLanguage(next: Language) {
  chosen.value = next;
}

effect(() => {
  document.documentElement.lang = LANGUAGE_TAGS[language.value];
});
