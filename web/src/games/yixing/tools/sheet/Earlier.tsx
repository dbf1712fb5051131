import { useState } from "preact/hooks";
import { dateOf } from "../../../../kit/i18n/date";
import { Button, IconButton } from "../../../../kit/ui/Button";
import { ConfirmSheet } from "../../../../kit/ui/ConfirmSheet";
import { Payments } from "../hand/Verdict";
import { t } from "../texts";
import { type Evening, forget, totalsOf } from "./evenings";

function titleOf({ began, rows }: Evening): string {
  return `${dateOf(began)} · ${t("hands_played", { count: rows.length })}`;
}

/** The evenings that are not open. */
export function Earlier({ list, onOpen }: { list: Evening[]; onOpen(evening: Evening): void }) {
  const [doomed, setDoomed] = useState<Evening>();
  return (
    <section class="stack" aria-label={t("earlier")}>
      <h2>{t("earlier")}</h2>
      {list.map((evening) => (
        <div key={evening.began} class="card yt-earlier">
          <b>{titleOf(evening)}</b>
          <Button onClick={() => onOpen(evening)}>{t("open")}</Button>
          <IconButton icon="close" label={t("delete")} onClick={() => setDoomed(evening)} />
          <Payments names={evening.names} payments={totalsOf(evening)} />
        </div>
      ))}
      {doomed && (
        <ConfirmSheet
          title={t("delete")}
          warning={t("delete_warning", { evening: titleOf(doomed) })}
          no={t("keep")}
          yes={t("delete")}
          onConfirm={() => forget(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
