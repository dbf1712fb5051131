/** A character that leaves a mark by itself. Braille's blank and the like do not. */
const SEEN = /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]|\p{Cn}|\p{Co}/u;

/** A name as one line, or "" if there is nothing in it to see. */
export const tidyName = (typed: string) => (SEEN.test(typed) ? typed.trim().replace(/\s+/g, " ") : "");

/** Equal for two names that would be taken for one. */
export const likeness = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
