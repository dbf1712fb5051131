import { muted } from "../device/settings";
import { IconButton } from "./Button";
import { t } from "./texts";

export function MuteButton() {
  return (
    <IconButton
      icon={muted.value ? "muted" : "sound"}
      label={t("mute")}
      aria-pressed={muted.value}
      onClick={() => {
        muted.value = !muted.value;
      }}
    />
  );
}
