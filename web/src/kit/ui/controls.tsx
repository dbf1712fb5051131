import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { IconButton } from "./Button";
import { t } from "./texts";
import "./controls.css";

/** What every control has. Its Field draws the label; the control only needs it for its spoken name. */
export interface ControlProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

interface FieldProps {
  label: string;
  help?: string;
  /** A short mark beside the label. */
  badge?: string;
  /** Puts the control under the label instead of beside it. */
  stacked?: boolean;
  /** The option that the field sets. */
  name?: string;
  /** Makes the whole row a label, so that a tap anywhere on it works its switch. */
  tappable?: boolean;
  children: ComponentChildren;
}

/** One row of a form. */
export function Field({ label, help, badge, stacked, name, tappable, children }: FieldProps) {
  const Row = tappable ? "label" : "div";
  return (
    <Row class={stacked ? "field field-stacked" : "field"} data-option={name}>
      <div class="field-label">
        {label} {badge && <span class="field-badge">{badge}</span>}
      </div>
      <div class="field-control">{children}</div>
      {help && <p class="field-help">{help}</p>}
    </Row>
  );
}

export function Switch({ label, value, onChange }: ControlProps<boolean>) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-label={label}
      aria-checked={value}
      onClick={() => onChange(!value)}
    />
  );
}

/** A switch in a row with its label and help. */
export function SwitchField({ help, ...control }: ControlProps<boolean> & { help?: string }) {
  return (
    <Field tappable label={control.label} help={help}>
      <Switch {...control} />
    </Field>
  );
}

/** A SwitchField that shows and sets a signal. */
export function SettingSwitch({
  setting,
  ...words
}: {
  label: string;
  help?: string;
  setting: Signal<boolean>;
}) {
  return (
    <SwitchField
      {...words}
      value={setting.value}
      onChange={(on) => {
        setting.value = on;
      }}
    />
  );
}

interface ChoiceProps<T> extends ControlProps<T> {
  choices: readonly T[];
  text(choice: NoInfer<T>): ComponentChildren;
}

/** One of a few, all in view. */
export function Choice<T extends string>({ label, value, onChange, choices, text }: ChoiceProps<T>) {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={group}
            value={choice}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          <span>{text(choice)}</span>
        </label>
      ))}
    </div>
  );
}

/** One of many, in the system's own list. */
export function Select<T extends string>({ label, value, onChange, choices, text }: ChoiceProps<T>) {
  return (
    <select
      class="text-input"
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value as T)}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {text(choice)}
        </option>
      ))}
    </select>
  );
}

/** A choice under its label and help. */
export function ChoiceField<T extends string>({ help, ...control }: ChoiceProps<T> & { help?: string }) {
  return (
    <Field stacked label={control.label} help={help}>
      <Choice {...control} />
    </Field>
  );
}

/** A whole number, tapped or typed. What is typed counts at once, and is brought into range. */
export function Stepper({
  label,
  value,
  onChange,
  min,
  max,
}: ControlProps<number> & { min: number; max: number }) {
  const [typed, setTyped] = useState<string>();
  // Chinese and Japanese keyboards type full-width digits.
  const numberIn = (text: string) => Number.parseInt(text.normalize("NFKC"), 10);
  const set = (next: number, text?: string) => {
    setTyped(text);
    const kept = Math.min(max, Math.max(min, next));
    if (!Number.isNaN(kept) && kept !== value) onChange(kept);
  };
  return (
    <div class="stepper" data-repeats>
      <IconButton
        icon="minus"
        label={t("less", { label })}
        disabled={value <= min}
        onClick={() => set(value - 1)}
      />
      <input
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        value={typed ?? value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        // A number that is too small may yet get another digit.
        onInput={({ currentTarget: { value: text } }) =>
          numberIn(text) < min ? setTyped(text) : set(numberIn(text), text)
        }
        onChange={({ currentTarget }) => set(numberIn(currentTarget.value))}
        onBlur={() => setTyped(undefined)}
      />
      <IconButton
        icon="plus"
        label={t("more", { label })}
        disabled={value >= max}
        onClick={() => set(value + 1)}
      />
    </div>
  );
}
