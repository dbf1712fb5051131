/** A name from the code as words, for when it has no text: "max_rounds" is "Max rounds". */
export function readable(name: string) {
  const words = name.replace(/_+/g, " ").trim() || name;
  return words.charAt(0).toUpperCase() + words.slice(1);
}
