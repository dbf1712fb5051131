import { useState } from "preact/hooks";
import type { ChatProps } from "../../chat/state";
import { draft } from "../../device/drafts";
import { playerName } from "../../device/settings";
import { isString } from "../../device/storage";
import { tidyName } from "../../i18n/names";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { useTask } from "../../ui/useTask";
import { NameInput, rememberName } from "../NameField";
import { nameOr } from "../sit";
import { t } from "./texts";

/** A spectator's way to tell the host that it wants to play. One who has no name yet is asked for it. */
export function AskForSeat({ session, table }: Omit<ChatProps, "names">) {
  const [naming, setNaming] = useState(false);
  const [busy, run] = useTask();
  const occasion = `${session.place.id}/${table.match}`;
  const askedAt = draft("asked", isString);
  if (askedAt.value === occasion && table.asking) return <p role="status">{t("asked")}</p>;
  const ask = () =>
    run(async () => {
      await session.order("ask", { name: nameOr(playerName.peek()) });
      askedAt.value = occasion;
      setNaming(false);
    });
  return (
    <>
      <Button
        variant="primary"
        aria-busy={busy}
        onClick={tidyName(playerName.value) ? ask : () => setNaming(true)}
      >
        {t("ask")}
      </Button>
      {naming && (
        <Sheet
          title={t("ask")}
          onClose={() => setNaming(false)}
          footer={
            <Button variant="primary" aria-busy={busy} onClick={ask}>
              {t("ask")}
            </Button>
          }
        >
          <NameInput value={playerName.value} onChange={rememberName} onEnter={ask} />
        </Sheet>
      )}
    </>
  );
}
