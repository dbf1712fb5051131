import { Field } from "../ui/controls";
import type { Option } from "../wire/game.gen";
import type { Catalog } from "./catalog";
import { t } from "./texts";
import { byGroup, current, isChanged, type Values } from "./values";
import "./options.css";

interface ListProps {
  catalog: Catalog;
  given: Values;
  /** Leaves out the house rules that are as in the preset. */
  brief?: boolean;
}

/** An option's value, to read. */
export function valueInWords(catalog: Catalog, option: Option, given: Values) {
  const value = current(option, given);
  if (typeof value === "boolean") return t(value ? "on" : "off");
  return typeof value === "number" ? value : catalog.choice(option, value);
}

/** The options that a table plays by, to read. */
export function OptionsList({ catalog, given, brief }: ListProps) {
  const listed = (option: Option) =>
    option.name in given &&
    !catalog.custom?.hides(catalog.info, given, option.group) &&
    (!brief || !option.group || isChanged(option, given));
  const groups = byGroup(catalog.info.options.filter(listed));
  return (
    <>
      {groups.map(([group, options]) => (
        <section class="card options-list" key={group}>
          {group && <h3 class="option-group">{catalog.group(group)}</h3>}
          {options.map((option) => (
            <Field
              key={option.name}
              name={option.name}
              label={catalog.label(option)}
              help={catalog.help(option)}
              badge={isChanged(option, given) ? t("changed") : undefined}
            >
              {valueInWords(catalog, option, given)}
            </Field>
          ))}
        </section>
      ))}
    </>
  );
}
