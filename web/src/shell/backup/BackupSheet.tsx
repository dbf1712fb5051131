import { useState } from "preact/hooks";
import { download, fileStamp } from "../../kit/device/download";
import { isPersisted } from "../../kit/device/persistence";
import { explain } from "../../kit/i18n/errors";
import { standalone } from "../../kit/transport";
import { Refusal } from "../../kit/transport/transport";
import { Button } from "../../kit/ui/Button";
import { FileButton } from "../../kit/ui/FileButton";
import { toast } from "../../kit/ui/notices";
import { Sheet } from "../../kit/ui/Sheet";
import { useLoad } from "../../kit/ui/useLoad";
import { useTask } from "../../kit/ui/useTask";
import { MAX_BYTES, makeBackup, readBackup } from "./backup";
import { type LeftOut, restore } from "./restore";
import { t } from "./texts";
import "./backup.css";

async function save() {
  const { backup, whole } = await makeBackup();
  download(`parlor-backup-${fileStamp(Date.now())}.json`, JSON.stringify(backup));
  if (!whole) toast(t("notWhole"));
}

function Restored({ leftOut }: { leftOut: LeftOut }) {
  // The tables that are open in this tab may be behind what is now stored.
  const done = () => location.reload();
  const footer = (
    <Button variant="primary" onClick={done}>
      {t("done")}
    </Button>
  );
  return (
    <Sheet title={t("restored")} onClose={done} footer={footer}>
      <div class="stack backup">
        <p>{t("added")}</p>
        {leftOut.seats && (
          <p class="backup-note" role="note">
            {t(standalone ? "serverSeats" : "offlineSeats")}
          </p>
        )}
        {leftOut.damaged && (
          <p class="backup-note" role="note">
            {t("partly")}
          </p>
        )}
      </div>
    </Sheet>
  );
}

/** Saves all that this browser keeps as one file, and adds such a file to it. */
export function BackupSheet({ onClose }: { onClose(): void }) {
  const [pasted, setPasted] = useState("");
  const [refusal, setRefusal] = useState<unknown>();
  const [leftOut, setLeftOut] = useState<LeftOut>();
  const [busy, run] = useTask();
  const persisted = useLoad(isPersisted).value;
  const restoreFrom = (source: File | string) =>
    run(async () => {
      setRefusal(undefined);
      try {
        if (source instanceof File && source.size > MAX_BYTES) throw new Refusal("large_backup");
        setLeftOut(await restore(readBackup(source instanceof File ? await source.text() : source)));
      } catch (error) {
        setRefusal(error);
      }
    });

  if (leftOut) return <Restored leftOut={leftOut} />;
  const trouble = refusal !== undefined && (
    <p class="backup-note" role="alert">
      {(refusal instanceof Refusal && t.find(refusal.code)) || explain(refusal)[0]}
    </p>
  );
  return (
    <Sheet title={t("title")} onClose={onClose} footer={trouble}>
      <div class="stack backup">
        <p>
          {t("onlyHere")}
          <br />
          {t(persisted ? "promised" : "mayDelete")}
        </p>
        <Button variant="primary" icon="download" aria-busy={busy} onClick={() => run(save)}>
          {t("save")}
        </Button>
        <small>{t("private")}</small>
        <FileButton aria-busy={busy} onFile={restoreFrom}>
          {t("restore")}
        </FileButton>
        <small>{t("adds")}</small>
        <details>
          <summary>{t("paste")}</summary>
          <div class="stack">
            <textarea
              class="text-input text-box"
              aria-label={t("pasted")}
              autocomplete="off"
              spellcheck={false}
              value={pasted}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
            <Button disabled={!pasted.trim()} onClick={() => restoreFrom(pasted)}>
              {t("restorePasted")}
            </Button>
          </div>
        </details>
      </div>
    </Sheet>
  );
}
