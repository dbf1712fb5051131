import type { FormProps, GroupProps } from "../../../kit/options/catalog";
import { current, isChanged, withValue } from "../../../kit/options/values";
import type { Option } from "../../../kit/wire/game.gen";
import { nameOf, textOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import { COPIES, cardOf, deckOf, sizeOf } from "./decks";
import { t } from "./texts";
import "./deck-table.css";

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

/** A row for each card, with its numbers side by side. */
export function DeckTable({ group, options, ...form }: GroupProps) {
  const { catalog, given } = form;
  const { info } = catalog;
  const deck = deckOf(group);
  if (!deck) return null;
  const distinct = (part: "card" | "column") => [...new Set(options.map((option) => cardOf(option)[part]))];
  const rules = { party: given.preset === "party", swap_back: given.machine_empathy === "this_turn" };
  const size = sizeOf(info, given, deck);
  return (
    <section>
      <h2 class="option-group deck-heading">
        {catalog.group(group)}
        {group === deck.group && <small data-short={size < info.seats}>{t("cards", { count: size })}</small>}
      </h2>
      <div class="deck-columns" aria-hidden="true">
        {distinct("column").map((column) => (
          <span key={column}>{t.find(`column.${column}`)}</span>
        ))}
      </div>
      {distinct("card").map((card) => {
        const own = options.filter((option) => cardOf(option).card === card);
        const absent = own.some((option) => cardOf(option).column === COPIES && !current(option, given));
        return (
          <div key={card} class="deck-card" data-absent={absent}>
            <PieceIcon name={card} />
            <p>
              <b>{nameOf(card)}</b>
              <small>{textOf(card, rules)}</small>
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
