import { ChoiceField } from "../../../../kit/ui/controls";

interface SeatFieldProps<T> {
  label: string;
  value: T | null;
  choices: T[];
  text(choice: T): string;
  onChange(choice: T): void;
}

/** One of the players, or none yet. */
export function SeatField<T extends number | string>({
  label,
  value,
  choices,
  text,
  onChange,
}: SeatFieldProps<T>) {
  const named = (key: string) => choices.find((choice) => String(choice) === key) as T;
  return (
    <ChoiceField
      label={label}
      value={String(value)}
      choices={choices.map(String)}
      text={(key) => text(named(key))}
      onChange={(key) => onChange(named(key))}
    />
  );
}
