import { isBoolean, isListOf, isString, stored } from "../../../kit/device/storage";

/** Whoever plays here needs no teaching. Turning the tips off sets it. */
export const twistKnown = stored("outliar-twist-known", false, isBoolean);

/** The tips that have been read, and "lesson" once that has been played to its end. */
export const learnt = stored<string[]>("outliar-learnt", [], (value): value is string[] =>
  isListOf(value, isString),
);

export const knowsTheGame = () => twistKnown.value || learnt.value.includes("lesson");

export function learn(...names: string[]) {
  const news = names.filter((name) => !learnt.peek().includes(name));
  if (news.length) learnt.value = [...learnt.peek(), ...news];
}
