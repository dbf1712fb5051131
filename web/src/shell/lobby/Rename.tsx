import { useDraft } from "../../kit/device/drafts";
import { isString } from "../../kit/device/storage";
import { tidyName } from "../../kit/i18n/names";
import { Button } from "../../kit/ui/Button";
import { useTask } from "../../kit/ui/useTask";
import { SeatedFace } from "../faces/OwnFace";
import { NameInput, rememberName } from "../NameField";
import type { Session } from "../session";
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
      <SeatedFace session={session} />
      <NameInput value={typed} onChange={setTyped} onEnter={save} />
      <Button disabled={blank} aria-busy={busy} onClick={save}>
        {t("save")}
      </Button>
    </div>
  );
}
