import type { FormProps } from "../../../kit/options/catalog";
import { current, PRESET, usual, withPreset } from "../../../kit/options/values";
import { ChoiceField } from "../../../kit/ui/controls";
import type { Option } from "../../../kit/wire/game.gen";
import { t } from "./texts";
import "./presets.css";

/** A game's mean length among people who answer in five seconds, from the fewest seats up. See docs/disland-balance.md. */
const MINUTES: Record<string, number[]> = {
  original: [10, 13, 15, 24, 28, 31],
  party: [4, 5, 6, 7, 8, 9],
};

/** The two presets side by side. Choosing one undoes changes to what it sets, so that it is as long as it says. */
export function Presets({ option, catalog, given, onChange }: FormProps & { option: Option }) {
  const { options, seats, min_seats } = catalog.info;
  const chosen = String(current(option, given));
  const turnsOption = options.find(({ name }) => name === "turns");

  function length(preset: string) {
    const usualMinutes = MINUTES[preset]?.[seats - min_seats];
    if (!turnsOption || !usualMinutes) return null;
    const usualTurns = Number(usual(turnsOption, { [PRESET]: preset }));
    const turns = preset === chosen ? Number(current(turnsOption, given)) : usualTurns;
    const minutes = Math.max(1, Math.round((usualMinutes * turns) / usualTurns));
    return (
      <>
        <span>{t("length.minutes", { minutes })}</span>
        <small>{t("length.turns", { count: turns })}</small>
      </>
    );
  }

  return (
    <section class="card di-presets" data-option={option.name}>
      <ChoiceField
        label={catalog.label(option)}
        help={t("length.note", { seats })}
        value={chosen}
        choices={option.choices ?? []}
        text={(preset) => (
          <>
            <b>{catalog.choice(option, preset)}</b>
            {length(preset)}
          </>
        )}
        onChange={(preset) => onChange(withPreset(given, options, preset))}
      />
    </section>
  );
}
