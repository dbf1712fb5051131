import { useState } from "preact/hooks";
import { tidyName } from "../../kit/i18n/names";
import { Button } from "../../kit/ui/Button";
import { useTask } from "../../kit/ui/useTask";
import { NameInput } from "../NameField";
import { t } from "./texts";

/** A stored name to edit, with the button that saves it. */
export function NameRow({
  label,
  name,
  save,
}: {
  label: string;
  name: string;
  save(name: string): Promise<unknown>;
}) {
  const [typed, setTyped] = useState(name);
  const [busy, run] = useTask();
  const changed = ![name, ""].includes(tidyName(typed));
  const send = () => changed && run(() => save(typed));
  return (
    <>
      <NameInput label={label} placeholder={label} value={typed} onChange={setTyped} onEnter={send} />
      <Button disabled={!changed} aria-busy={busy} onClick={send}>
        {t("save")}
      </Button>
    </>
  );
}
