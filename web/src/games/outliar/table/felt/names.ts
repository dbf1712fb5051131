const FIRST_WIDE = 0x2e80;

/** A name's width in Latin letters. A Chinese or Japanese character, or an emoji, takes two. */
export const widthOf = (name: string) =>
  [...name].reduce((sum, letter) => sum + ((letter.codePointAt(0) ?? 0) >= FIRST_WIDE ? 2 : 1), 0);

const WIDEST_SPOKEN = 18;

/** A name that is short enough for two to share a line. A seat's plate has all of it. */
export function shortened(name: string): string {
  if (widthOf(name) <= WIDEST_SPOKEN) return name;
  const letters = [...name];
  while (widthOf(letters.join("")) > WIDEST_SPOKEN - 2) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}
