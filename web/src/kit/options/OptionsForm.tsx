import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Choice, Field, Stepper, Switch } from "../ui/controls";
import { Icon } from "../ui/Icon";
import type { Option } from "../wire/game.gen";
import { type FormProps, problemsWith } from "./catalog";
import { t } from "./texts";
import {
  byGroup,
  current,
  isChanged,
  PRESET,
  usual,
  type Value,
  type Values,
  without,
  withValue,
} from "./values";
import "./options.css";

type OptionProps = FormProps & { option: Option };

function Control({ option, catalog, given, onChange }: OptionProps) {
  const value = current(option, given);
  const common = {
    label: catalog.label(option),
    onChange: (next: Value) => onChange(withValue(given, option, next)),
  };
  if (typeof value === "boolean") return <Switch {...common} value={value} />;
  if (typeof value === "number")
    return <Stepper {...common} value={value} min={option.min} max={option.max} />;
  const text = (choice: string) => catalog.choice(option, choice);
  return <Choice {...common} value={value} choices={option.choices ?? []} text={text} />;
}

/** An option with those that can replace it, such as rounds or hands: pick one, then set it. */
function EitherField({ family, ...form }: FormProps & { family: [Option, ...Option[]] }) {
  const { catalog, given, onChange } = form;
  const named = (name: string) => family.find((option) => option.name === name) ?? family[0];
  const active = family.find(({ name }) => name in given) ?? family[0];
  const label = catalog.group(family[0].name);
  return (
    <Field stacked name={active.name} label={label} help={catalog.help(active)}>
      <Control {...form} option={active} />
      <Choice
        label={label}
        value={active.name}
        choices={family.map(({ name }) => name)}
        text={(name) => catalog.label(named(name))}
        onChange={(name) =>
          onChange(withValue(without(given, family), named(name), usual(named(name), given)))
        }
      />
    </Field>
  );
}

function OptionField({ option, ...form }: OptionProps) {
  const { catalog, given } = form;
  if (option.replaces) return null;
  const others = catalog.info.options.filter(({ replaces }) => replaces === option.name);
  if (others.length > 0) return <EitherField {...form} family={[option, ...others]} />;
  return (
    <Field
      name={option.name}
      label={catalog.label(option)}
      help={catalog.help(option)}
      badge={isChanged(option, given) ? t("changed") : undefined}
      stacked={Boolean(option.choices)}
      tappable={typeof option.default === "boolean"}
    >
      <Control {...form} option={option} />
    </Field>
  );
}

/** The choice of preset, for a game that puts it first. The rest of the form then leaves it out. */
export function LeadingPresets(form: FormProps) {
  const { info, custom } = form.catalog;
  const option = info.options.find(({ name }) => name === PRESET);
  return custom?.Presets && option ? <custom.Presets {...form} option={option} /> : null;
}

/** Every option that the server offers: the ungrouped ones up front, the house rules folded away. */
export function DraftForm(form: FormProps) {
  const { catalog, given, onChange } = form;
  const { options } = catalog.info;
  const upFront = options.filter(
    ({ name, group }) => !group && !(name === PRESET && catalog.custom?.Presets),
  );
  const houseRules = options.filter(({ group }) => group);
  const changes = houseRules.filter((option) => isChanged(option, given)).length;
  const fields = (list: Option[]) =>
    list.map((option) => <OptionField key={option.name} {...form} option={option} />);
  return (
    <>
      {upFront.length > 0 && <section class="card">{fields(upFront)}</section>}
      {houseRules.length > 0 && (
        <details class="card house-rules">
          <summary>
            <Icon name="sliders" />
            <span class="house-rules-title">
              <b>{t("houseRules")}</b>
              {changes > 0 ? (
                <span class="field-badge">{t("changes", { count: changes })}</span>
              ) : (
                <small>{t("unchanged")}</small>
              )}
            </span>
            <Icon name="down" />
          </summary>
          {byGroup(houseRules)
            .filter(([group]) => !catalog.custom?.hides(catalog.info, given, group))
            .map(([group, list]) => {
              const Custom = catalog.custom?.componentFor(group);
              return Custom ? (
                <Custom key={group} {...form} group={group} options={list} />
              ) : (
                <section key={group}>
                  <h2 class="option-group">{catalog.group(group)}</h2>
                  {fields(list)}
                </section>
              );
            })}
          <div class="house-rules-reset">
            <Button
              icon="again"
              disabled={changes === 0}
              onClick={() => onChange(without(given, houseRules))}
            >
              {t("reset")}
            </Button>
          </div>
        </details>
      )}
    </>
  );
}

/** Says why the options cannot work, if they cannot. */
export function Problems({ reasons, hint }: { reasons: string[]; hint?: string }) {
  if (reasons.length === 0) return null;
  return (
    <div class="options-refusal" role="alert">
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      {hint && <small>{hint}</small>}
    </div>
  );
}

/**
 * The form for a table that exists. Options that cannot work stay here, unsent, until they can.
 * `children` is the table's other settings.
 */
export function OptionsForm({
  catalog,
  given,
  onChange,
  children,
}: FormProps & { children: ComponentChildren }) {
  const [unsent, setUnsent] = useState<{ game: string; values: Values }>();
  const shown = unsent?.game === catalog.info.name ? unsent.values : given;
  const change = (values: Values) => {
    const works = problemsWith(catalog, values).length === 0;
    setUnsent(works ? undefined : { game: catalog.info.name, values });
    if (works) onChange(values);
  };
  const reasons = problemsWith(catalog, shown);
  // Another number of seats can make them work.
  useEffect(() => {
    if (shown !== given && reasons.length === 0) change(shown);
  });
  return (
    <>
      <LeadingPresets catalog={catalog} given={shown} onChange={change} />
      {children}
      <DraftForm catalog={catalog} given={shown} onChange={change} />
      <Problems reasons={reasons} hint={t("unsent")} />
    </>
  );
}
