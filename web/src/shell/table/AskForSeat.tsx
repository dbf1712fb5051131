import { useState } from "preact/hooks";
import { draft } from "../../kit/device/drafts";
import { playerName } from "../../kit/device/settings";
import { isString } from "../../kit/device/storage";
import { listOf } from "../../kit/i18n/list";
import { tidyName } from "../../kit/i18n/names";
import { nameOr } from "../../kit/seats/sit";
import { Button } from "../../kit/ui/Button";
import { Sheet } from "../../kit/ui/Sheet";
import { useTask } from "../../kit/ui/useTask";
import type { Snapshot } from "../../kit/wire/table.gen";
import { NameInput, rememberName } from "../NameField";
import type { SessionProps } from "../props";
import { t } from "./texts";

/** Who has asked for a seat, or "". */
export const askingWords = ({ asking = [] }: Snapshot) =>
  asking.length ? t("asking", { names: listOf(asking), count: asking.length }) : "";

/** A spectator's way to tell the host that it wants to play. One who has no name yet is asked for it. */
export function AskForSeat({ session, table }: SessionProps) {
  const [naming, setNaming] = useState(false);
  const [busy, run] = useTask();
  const matchKey = `${session.place.id}/${table.match}`;
  const askedAt = draft("asked", isString);
  if (askedAt.value === matchKey && table.asking) return <p role="status">{t("asked")}</p>;
  const ask = () =>
    run(async () => {
      await session.order("ask", { name: nameOr(playerName.peek()) });
      askedAt.value = matchKey;
      setNaming(false);
    });
  return (
    <>
      <Button
        variant="primary"
        aria-busy={busy}
        onClick={table.circle || tidyName(playerName.value) ? ask : () => setNaming(true)}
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
