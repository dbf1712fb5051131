import { ChoiceField } from "../ui/controls";
import type { FormProps } from "./catalog";
import { matchingSet, setsOf, withSet } from "./sets";
import { t } from "./texts";

/** The house rules that this browser keeps by name, to take up in one tap. */
export function SetChoice({ catalog: { info }, given, onChange }: FormProps) {
  const sets = setsOf(info.name);
  if (sets.length === 0) return null;
  return (
    <ChoiceField
      label={t("sets")}
      value={matchingSet(info, given)?.name ?? ""}
      choices={sets.map(({ name }) => name)}
      text={(name) => <bdi class="set-name">{name}</bdi>}
      onChange={(name) => {
        const set = sets.find((each) => each.name === name);
        if (set) onChange(withSet(info, given, set));
      }}
    />
  );
}
