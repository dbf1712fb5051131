import { useEffect } from "preact/hooks";
import { isListOf, isString, stored } from "../../kit/device/storage";
import type { Brief, GameEntry } from "../../kit/game";
import { playedMatches } from "../history/store";

/** The games whose three lines this device needs no more. */
const briefed = stored<string[]>("briefed", [], (value): value is string[] => isListOf(value, isString));

export function markBriefed(game: string) {
  if (!briefed.peek().includes(game)) briefed.value = [...briefed.peek(), game];
}

/** Whether this device has neither read a game's three lines nor seen one of its deals to the end. */
export const isNewTo = (game: string) =>
  !briefed.value.includes(game) &&
  !playedMatches.items.value.some((each) => each.game === game && each.deals);

/** A game's rules in three lines. There are none for someone whom the game has taught. */
export function useBrief(game: GameEntry, brief?: Brief): string[] {
  const known = brief?.known?.();
  useEffect(() => {
    if (known) markBriefed(game.name);
  }, [known]);
  return brief && !known ? brief.default() : [];
}
