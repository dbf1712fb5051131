import { useState } from "preact/hooks";
import { ignoring } from "../../kit/transport/transport";
import { Button } from "../../kit/ui/Button";
import { ConfirmSheet } from "../../kit/ui/ConfirmSheet";
import { Field, SwitchField } from "../../kit/ui/controls";
import { TaskButton } from "../../kit/ui/TaskButton";
import { useTask } from "../../kit/ui/useTask";
import type { SessionProps } from "../props";
import { quitTable } from "./membership";
import { t } from "./texts";

/** The host's say over who may sit down, and over whether the table lasts. */
export function Door({ session, table }: SessionProps) {
  const [deleting, setDeleting] = useState(false);
  const [, run] = useTask();
  const remove = async () => {
    await session.order("delete", {}).catch(ignoring("no_table"));
    quitTable(session);
  };
  return (
    <section class="card">
      <SwitchField
        label={t("lock")}
        help={t("lockHelp")}
        value={table.locked ?? false}
        onChange={(on) => run(() => session.order("lock", { on }))}
      />
      {table.barred?.map((name) => (
        <Field key={name} label={name} badge={t("removed")}>
          <TaskButton task={() => session.order("readmit", { name })}>{t("readmit")}</TaskButton>
        </Field>
      ))}
      {!table.deputy && (
        <Field label={t("delete")}>
          <Button aria-haspopup="dialog" aria-label={t("delete")} onClick={() => setDeleting(true)}>
            {t("deleteNow")}
          </Button>
        </Field>
      )}
      {deleting && (
        <ConfirmSheet
          title={t("deleteAsk")}
          warning={t(table.circle ? "deleteInCircle" : "deleteMeans")}
          no={t("keep")}
          yes={t("deleteNow")}
          onConfirm={() => run(remove)}
          onClose={() => setDeleting(false)}
        />
      )}
    </section>
  );
}
