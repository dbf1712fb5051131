import { playerName } from "../device/settings";
import { Field } from "../ui/controls";
import { t } from "./texts";

const LONGEST_NAME = 32;

export function NameField() {
  return (
    <Field label={t("name")}>
      <input
        class="text-input"
        aria-label={t("name")}
        placeholder={t("optional")}
        autocomplete="nickname"
        enterKeyHint="done"
        maxLength={LONGEST_NAME}
        value={playerName.value}
        onInput={({ currentTarget }) => {
          playerName.value = currentTarget.value;
        }}
      />
    </Field>
  );
}
