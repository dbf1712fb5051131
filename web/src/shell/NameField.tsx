import { playerName } from "../kit/device/settings";
import { Field } from "../kit/ui/controls";
import { TextInput } from "../kit/ui/TextInput";
import { WishedFace } from "./faces/OwnFace";
import { t } from "./texts";

const LONGEST_NAME = 32;

interface NameProps {
  value: string;
  onChange(name: string): void;
  onEnter?(): void;
  label?: string;
  placeholder?: string;
}

export function NameInput(props: NameProps) {
  return (
    <TextInput
      label={t("name")}
      placeholder={t(props.label ? "optional" : "name")}
      autocomplete="nickname"
      enterKeyHint="done"
      maxLength={LONGEST_NAME}
      {...props}
    />
  );
}

export function rememberName(name: string) {
  playerName.value = name;
}

export function NameField() {
  return (
    <Field label={t("name")}>
      <WishedFace />
      <NameInput placeholder={t("optional")} value={playerName.value} onChange={rememberName} />
    </Field>
  );
}
