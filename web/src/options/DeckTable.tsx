import type { Option } from "../wire/game.gen";
import { COPIES, cardOf, type Deck, sizeOf } from "./decks";
import type { FormProps } from "./OptionsForm";
import { t } from "./texts";
import { current, isChanged, withValue } from "./values";

function Amount({ option, catalog, given, onChange }: FormProps & { option: Option }) {
  return (
    <select
      aria-label={catalog.label(option)}
      data-option={option.name}
      data-changed={isChanged(option, given)}
      value={String(current(option, given))}
      onChange={({ currentTarget }) => onChange(withValue(given, option, Number(currentTarget.value)))}
    >
      {Array.from({ length: option.max - option.min + 1 }, (_, more) => (
        <option key={more}>{option.min + more}</option>
      ))}
    </select>
  );
}

type DeckProps = FormProps & { deck: Deck; group: string; options: Option[] };

/** A row for each card, with its numbers side by side. */
export function DeckTable({ deck, group, options, ...form }: DeckProps) {
  const { catalog, given } = form;
  const { decks, info } = catalog;
  if (!decks) return null;
  const distinct = (part: "card" | "column") => [...new Set(options.map((option) => cardOf(option)[part]))];
  const size = sizeOf(catalog, given, deck);
  return (
    <section>
      <h2 class="option-group deck-heading">
        {catalog.group(group)}
        {group === deck.group && <small data-short={size < info.seats}>{t("cards", { count: size })}</small>}
      </h2>
      <div class="deck-columns" aria-hidden="true">
        {distinct("column").map((column) => (
          <span key={column}>{catalog.say(`column.${column}`)}</span>
        ))}
      </div>
      {distinct("card").map((card) => {
        const own = options.filter((option) => cardOf(option).card === card);
        const absent = own.some((option) => cardOf(option).column === COPIES && !current(option, given));
        return (
          <div key={card} class="deck-card" data-absent={absent}>
            <decks.Picture name={card} />
            <p>
              <b>{decks.nameOf(card)}</b>
              <small>{decks.textOf(card)}</small>
            </p>
            {own.map((option) => (
              <Amount key={option.name} {...form} option={option} />
            ))}
          </div>
        );
      })}
    </section>
  );
}
