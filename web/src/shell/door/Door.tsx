import { useState } from "preact/hooks";
import { releaseSeat } from "../../kit/device/seats";
import { links } from "../../kit/links/route";
import { Refusal } from "../../kit/transport/transport";
import { Button } from "../../kit/ui/Button";
import { ConfirmSheet } from "../../kit/ui/ConfirmSheet";
import { Field, SwitchField } from "../../kit/ui/controls";
import { useTask } from "../../kit/ui/useTask";
import type { LobbyProps } from "../lobby/props";
import { OrderButton } from "../table/OrderButton";
import { wayBack } from "./membership";
import { t } from "./texts";

/** The host's say over who may sit down, and over whether the table lasts. */
export function Door({ session, table }: LobbyProps) {
  const [deleting, setDeleting] = useState(false);
  const [, run] = useTask();
  const { id } = session.place;
  const remove = async () => {
    await session.order("delete", {}).catch((error) => {
      if (!(error instanceof Refusal && error.code === "no_table")) throw error;
    });
    session.close();
    location.replace(wayBack(id)?.href ?? links.home);
    addEventListener("hashchange", () => releaseSeat(id), { once: true });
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
          <OrderButton order={() => session.order("readmit", { name })}>{t("readmit")}</OrderButton>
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
