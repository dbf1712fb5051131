import { current, type Values } from "../../../kit/options/values";
import type { Info } from "../../../kit/wire/engine.gen";
import type { Option } from "../../../kit/wire/game.gen";

/** A group of options named `CARD_COLUMN`, from which each seat is dealt a card. */
interface Deck {
  group: "weapons" | "mutations";
  /** More cards, shuffled in while a switch is on. */
  extra?: { group: string; switch: string };
}

export const DECKS: Deck[] = [
  { group: "weapons" },
  { group: "mutations", extra: { group: "extra_mutations", switch: "extra_deck" } },
];

export const COPIES = "copies";

export function cardOf({ name }: Option) {
  const cut = name.lastIndexOf("_");
  return { card: name.slice(0, cut), column: name.slice(cut + 1) };
}

export const deckOf = (group?: string) =>
  DECKS.find((deck) => deck.group === group || (deck.extra && deck.extra.group === group));

/** Whether a group is extra cards that are switched off. */
export function isSetAside({ options }: Info, given: Values, group?: string) {
  const extra = deckOf(group)?.extra;
  if (!extra || extra.group !== group) return false;
  return !options.some((option) => option.name === extra.switch && current(option, given));
}

export function sizeOf(info: Info, given: Values, deck: Deck) {
  return info.options
    .filter(({ group }) => deckOf(group) === deck && !isSetAside(info, given, group))
    .filter((option) => cardOf(option).column === COPIES)
    .reduce((sum, option) => sum + Number(current(option, given)), 0);
}
