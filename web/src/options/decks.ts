import type { ComponentType } from "preact";
import type { Option } from "../wire/game.gen";
import type { Catalog } from "./catalog";
import { current, type Values } from "./values";

/** A group of options named `CARD_COLUMN`, from which each seat is dealt a card. */
export interface Deck {
  group: string;
  /** More cards, shuffled in while a switch is on. */
  extra?: { group: string; switch: string };
}

/**
 * What a game's option texts may export as `decks`, to have those groups drawn as tables. They then
 * give `column.COLUMN`, `card.COLUMN` (one control's name) and `short.GROUP` (too few cards).
 */
export interface Decks {
  all: Deck[];
  Picture: ComponentType<{ name: string }>;
  nameOf(card: string): string;
  textOf(card: string): string;
}

export const COPIES = "copies";

export function cardOf({ name }: Option) {
  const cut = name.lastIndexOf("_");
  return { card: name.slice(0, cut), column: name.slice(cut + 1) };
}

export const deckOf = ({ decks }: Catalog, group?: string) =>
  decks?.all.find((deck) => deck.group === group || (deck.extra && deck.extra.group === group));

/** Whether a group is extra cards that are switched off. */
export function isSetAside(catalog: Catalog, given: Values, group?: string) {
  const extra = deckOf(catalog, group)?.extra;
  if (!extra || extra.group !== group) return false;
  return !catalog.info.options.some((option) => option.name === extra.switch && current(option, given));
}

export function sizeOf(catalog: Catalog, given: Values, deck: Deck) {
  return catalog.info.options
    .filter(({ group }) => deckOf(catalog, group) === deck && !isSetAside(catalog, given, group))
    .filter((option) => cardOf(option).column === COPIES)
    .reduce((sum, option) => sum + Number(current(option, given)), 0);
}

/** The server refuses these too, but only in English. */
export function shortages(catalog: Catalog, given: Values): string[] {
  const { seats } = catalog.info;
  return (catalog.decks?.all ?? []).flatMap((deck) => {
    const cards = sizeOf(catalog, given, deck);
    return cards < seats ? (catalog.say(`short.${deck.group}`, { cards, seats }) ?? []) : [];
  });
}
