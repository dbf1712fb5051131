import type { CustomOptions } from "../../../kit/options/catalog";
import { nameOf } from "../pieces/names";
import { DeckTable } from "./DeckTable";
import { cardOf, DECKS, deckOf, isSetAside, sizeOf } from "./decks";
import { Presets } from "./Presets";
import { t } from "./texts";

export default t;

/** The decks are drawn as tables, and each must have a card for every seat. */
export const custom: CustomOptions = {
  label(option) {
    const { card, column } = cardOf(option);
    return t.find(`card.${column}`, { card: nameOf(card) });
  },
  Presets,
  componentFor: (group) => deckOf(group) && DeckTable,
  hides: isSetAside,
  problems: (info, given) =>
    DECKS.flatMap((deck) => {
      const cards = sizeOf(info, given, deck);
      return cards < info.seats ? t(`short.${deck.group}`, { cards, seats: info.seats }) : [];
    }),
};
