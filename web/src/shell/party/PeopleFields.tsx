import { isListOf, isString, stored } from "../../kit/device/storage";
import { Field, Stepper } from "../../kit/ui/controls";
import { NameInput } from "../NameField";
import { t } from "./texts";

const FEWEST = 2;

const typed = stored<string[]>(
  "party",
  Array(FEWEST).fill(""),
  (value): value is string[] => isListOf(value, isString) && value.length >= FEWEST,
);

/** The names of those who share the device, as typed, at a table of this size. */
export const partyNames = (seats: number) => typed.value.slice(0, seats);

export function PeopleFields({ seats }: { seats: number }) {
  const names = partyNames(seats);
  const resize = (length: number) => {
    typed.value = Array.from({ length }, (_, at) => typed.value[at] ?? "");
  };
  const rename = (at: number, name: string) => {
    typed.value = typed.value.map((old, each) => (each === at ? name : old));
  };
  return (
    <>
      <Field label={t("people")} help={t("peopleHelp")}>
        <Stepper label={t("people")} value={names.length} min={FEWEST} max={seats} onChange={resize} />
      </Field>
      {names.map((name, at) => {
        const label = t("person", { number: at + 1 });
        return (
          <Field key={at} label={label}>
            <NameInput label={label} value={name} onChange={(now) => rename(at, now)} />
          </Field>
        );
      })}
    </>
  );
}
