import { useState } from "preact/hooks";
import { download } from "../../../../device/download";
import { cannotSave } from "../../../../device/storage";
import { Button } from "../../../../ui/Button";
import { toast } from "../../../../ui/notices";
import { Sheet } from "../../../../ui/Sheet";
import { Status } from "../../../../ui/Status";
import { useTask } from "../../../../ui/useTask";
import { t } from "../texts";
import { csvName, csvOf } from "./csv";
import { Earlier } from "./Earlier";
import { EntrySheet } from "./EntrySheet";
import { BLANK, SEATS } from "./entry";
import { type Evening, evenings, keep, setUnreadableAside, unreadable, unsent } from "./evenings";
import { Ledger, RunningChart, Totals } from "./Ledger";
import { Setup } from "./Setup";
import { amend } from "./settling";

/** A new evening starts with the names and rules of the last. */
const following = (last?: Evening): Evening => ({
  names: SEATS.map(() => ""),
  options: {},
  ...last,
  began: Math.max(Date.now(), ...evenings().map(({ began }) => began + 1)),
  firstDealer: 0,
  rows: [],
});

function open(evening: Evening) {
  keep(evening);
  unsent.value = BLANK;
  scrollTo(0, 0);
}

/** The hand goes back into the form, so that it can be corrected or recorded again. */
function undo(evening: Evening) {
  const { rows } = evening;
  unsent.value = rows[rows.length - 1]?.entry ?? BLANK;
  keep({ ...evening, rows: rows.slice(0, -1) });
  toast(t("undone", { hand: rows.length }));
}

function OpenEvening({ evening, earlier }: { evening: Evening; earlier: Evening[] }) {
  const [sheet, setSheet] = useState<"entry" | "edit" | "new">();
  const close = () => setSheet(undefined);
  const begun = evening.rows.length > 0;
  const save = async (chosen: Evening) => {
    const amended = await amend(evening, chosen);
    if (typeof amended === "number") return toast(t("dealer_refused", { hand: amended }));
    keep(amended);
    close();
  };
  const begin = (chosen: Evening) => {
    open(chosen);
    close();
  };
  return (
    <div class="yt-sheet">
      <div class="stack">
        {cannotSave.value && (
          <p class="card yt-note" role="alert">
            {t("cannot_save")}
          </p>
        )}
        <Totals evening={evening} />
        {begun ? <RunningChart evening={evening} /> : <p class="yt-note">{t("no_hands")}</p>}
        {begun && <Ledger evening={evening} />}
        <div class="yt-actions">
          <Button icon="people" onClick={() => setSheet("edit")}>
            {t("edit")}
          </Button>
          <Button
            icon="ledger"
            disabled={!begun}
            onClick={() => download(csvName(evening), csvOf(evening), "text/csv")}
          >
            {t("csv")}
          </Button>
          <Button icon="moon" disabled={!begun} onClick={() => setSheet("new")}>
            {t("new_evening")}
          </Button>
        </div>
        {earlier.length > 0 && <Earlier list={earlier} onOpen={open} />}
      </div>
      <div class="yt-bar">
        <Button disabled={!begun} onClick={() => undo(evening)}>
          {t("undo")}
        </Button>
        <Button variant="primary" icon="plus" onClick={() => setSheet("entry")}>
          {t("add_hand")}
        </Button>
      </div>
      {sheet === "entry" && <EntrySheet evening={evening} onClose={close} />}
      {sheet === "edit" && (
        <Sheet title={t("edit")} onClose={close}>
          <Setup evening={evening} action={t("save")} onDone={save} />
        </Sheet>
      )}
      {sheet === "new" && (
        <Sheet title={t("new_evening")} onClose={close}>
          <p class="yt-kept">{t("kept")}</p>
          <Setup evening={following(evening)} action={t("begin")} onDone={begin} />
        </Sheet>
      )}
    </div>
  );
}

export function ScoreSheet() {
  const [unread, setUnread] = useState(unreadable);
  const [, run] = useTask();
  const [evening, ...earlier] = evenings();
  const startAfresh = async () => {
    setUnreadableAside();
    setUnread(undefined);
  };
  if (unread !== undefined)
    return (
      <Status title={t("unreadable")} hint={t("unreadable_hint")}>
        <Button onClick={() => download("yixing-sheet.json", unread)}>{t("download_unreadable")}</Button>
        <Button onClick={() => run(startAfresh)}>{t("start_afresh")}</Button>
      </Status>
    );
  if (!evening) return <Setup evening={following()} action={t("begin")} onDone={open} />;
  return <OpenEvening evening={evening} earlier={earlier} />;
}
