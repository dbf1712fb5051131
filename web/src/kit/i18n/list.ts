import { computed } from "@preact/signals";
import { whenIdle } from "../ui/idle";
import { LANGUAGE_TAGS, language } from "./language";

const format = computed(() => new Intl.ListFormat(LANGUAGE_TAGS[language.value]));
// The first one reads the browser's locale data, which would hold up a move.
whenIdle([() => format.value]);

/** Names joined as the page's language joins them. */
export const listOf = (names: string[]) => format.value.format(names);
