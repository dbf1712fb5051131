import { useDraft } from "../../device/drafts";
import { isString } from "../../device/storage";
import { tidyName } from "../../i18n/names";
import type { Session } from "../../transport/session";
import { Button } from "../../ui/Button";
import { useTask } from "../../ui/useTask";
import { NameInput, rememberName } from "../NameField";
import { t } from "./texts";

export function Rename({ session, name, onDone }: { session: Session; name: string; onDone(): void }) {
  const [typed, setTyped] = useDraft(`name/${session.place.id}/${name}`, name, isString);
  const [busy, run] = useTask();
  const blank = !tidyName(typed);
  const save = () =>
    run(async () => {
      if (blank) return;
      await session.order("name", { name: typed });
      rememberName(typed);
      onDone();
    });
  return (
    <div class="lobby-row">
      <NameInput value={typed} onChange={setTyped} onEnter={save} />
      <Button disabled={blank} aria-busy={busy} onClick={save}>
        {t("save")}
      </Button>
    </div>
  );
}
