import { LANGUAGE_TAGS, language } from "./language";

/** Names joined as the page's language joins them. */
export const listOf = (names: string[]) => new Intl.ListFormat(LANGUAGE_TAGS[language.value]).format(names);
