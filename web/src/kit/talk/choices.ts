/** The words that can follow `chosen` in a legal statement. Those in `order` come first. */
export function nextWords(legal: string[], chosen: string[], order: string[] = []) {
  const fitting = legal
    .map((statement) => statement.split(" "))
    .filter((words) => chosen.every((word, at) => words[at] === word));
  const next = [...new Set(fitting.flatMap((words) => words[chosen.length] ?? []))];
  return [...order.filter((word) => next.includes(word)), ...next.filter((word) => !order.includes(word))];
}

/** As many of the chosen words as still lead somewhere. */
export function stillOpen(legal: string[], chosen: string[]): string[] {
  return chosen.length === 0 || nextWords(legal, chosen).length
    ? chosen
    : stillOpen(legal, chosen.slice(0, -1));
}
