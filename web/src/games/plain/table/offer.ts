// How a prompt's legal actions are offered: on pieces, as buttons, or one argument at a time.
import type { Scene } from "../../../kit/wire/plain.gen";

/** With more actions than this, those that share a word are picked by argument. */
const MOST_BUTTONS = 6;
/** A row of at most so many values shows them all, also those that the earlier arguments rule out. */
const STEADY_ROW = 7;

export const wordOf = (action: string) => action.split(" ", 1)[0] ?? "";
const argsOf = (action: string) => action.split(" ").slice(1);

/** An action's argument, or "" if it has fewer. */
const argAt = (action: string, index: number) => argsOf(action)[index] ?? "";

export interface Offer {
  /** Whether some action is played by tapping a piece. */
  onPieces: boolean;
  buttons: string[];
  /** The actions of each word that has many. */
  families: string[][];
}

function actionsOnPieces(scene?: Scene) {
  const zones = [scene?.middle, ...(scene?.seats ?? [])].flatMap((area) => area?.zones ?? []);
  return new Set(zones.flatMap(({ pieces = [] }) => pieces.map(({ action }) => action)));
}

export function offerOf(legal: string[], scene?: Scene): Offer {
  const tapped = actionsOnPieces(scene);
  const rest = legal.filter((action) => !tapped.has(action));
  const byWord = [...new Set(rest.map(wordOf))].map((word) =>
    rest.filter((action) => wordOf(action) === word),
  );
  const most = rest.length > MOST_BUTTONS ? 1 : MOST_BUTTONS;
  return {
    onPieces: rest.length < legal.length,
    buttons: byWord.filter(({ length }) => length <= most).flat(),
    families: byWord.filter(({ length }) => length > most),
  };
}

/** The actions whose arguments before `index` are those of `chosen`. */
const agreeing = (family: string[], chosen: string, index: number) =>
  family.filter((action) =>
    Array.from({ length: index }).every((_, at) => argAt(action, at) === argAt(chosen, at)),
  );

function valuesAt(actions: string[], index: number) {
  const values = [...new Set(actions.map((action) => argAt(action, index)))];
  return values.some((value) => Number.isNaN(Number(value))) ? values : values.sort((a, b) => +a - +b);
}

/** One argument's choices. */
export interface Row {
  values: string[];
  /** Those that are legal after the earlier arguments. */
  legal: string[];
  chosen: string;
}

export const depthOf = (family: string[]) =>
  family.reduce((most, action) => Math.max(most, argsOf(action).length), 0);

/** A row for each argument of a family, of which `chosen` is one. */
export const rowsOf = (family: string[], chosen: string): Row[] =>
  Array.from({ length: depthOf(family) }, (_, index) => {
    const all = valuesAt(family, index);
    const legal = valuesAt(agreeing(family, chosen, index), index);
    return { values: all.length > STEADY_ROW ? legal : all, legal, chosen: argAt(chosen, index) };
  });

/** The action that `chosen` becomes when one argument changes. Later ones stay as far as they are legal. */
export function withArgument(family: string[], chosen: string, index: number, value: string) {
  let left = agreeing(family, chosen, index).filter((action) => argAt(action, index) === value);
  for (let later = index + 1; later < depthOf(family); later++) {
    const kept = left.filter((action) => argAt(action, later) === argAt(chosen, later));
    if (kept.length > 0) left = kept;
  }
  return left[0] ?? chosen;
}
