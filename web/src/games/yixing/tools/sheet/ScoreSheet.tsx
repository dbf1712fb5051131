import { useState } from "preact/hooks";
import { AddToCircle } from "../../../../kit/circles/AddToCircle";
import { download } from "../../../../kit/device/download";
import { cannotSave } from "../../../../kit/device/storage";
import { standalone } from "../../../../kit/transport";
import { Button } from "../../../../kit/ui/Button";
import { Sheet } from "../../../../kit/ui/Sheet";
import { Status } from "../../../../kit/ui/Status";
import { useTask } from "../../../../kit/ui/useTask";
import { refusals } from "../../refusals";
import { useToolRules } from "../../rules/tool-rules";
import { t } from "../texts";
import { store, takeOut } from "./corrections";
import { csvName, csvOf } from "./csv";
import { Earlier } from "./Earlier";
import { EntrySheet } from "./EntrySheet";
import { BLANK, SEATS } from "./entry";
import { type Evening, evenings, keep, setBookAside, unreadableBook, unsent } from "./evenings";
import { forLedger } from "./for-ledger";
import { Hands, RunningChart, Totals } from "./Scores";
import { Setup } from "./Setup";
import { amend } from "./settling";
import { TakenOut } from "./TakenOut";
import { useMultipliers, withMultipliers } from "./useMultipliers";

/** A new evening starts with the names and rules of the last. */
const following = (last?: Evening): Evening => ({
  names: SEATS.map(() => ""),
  options: {},
  ...last,
  began: Math.max(Date.now(), ...evenings().map(({ began }) => began + 1)),
  firstDealer: 0,
  rows: [],
  takenOut: [],
});

function open(evening: Evening) {
  keep(evening);
  unsent.value = BLANK;
  scrollTo(0, 0);
}

/** The hand also goes into the form, to be corrected, unless another is half entered there. */
async function undo(evening: Evening) {
  const { rows, takenOut = [] } = evening;
  const form = JSON.stringify(unsent.peek());
  const free =
    unsent.peek().winner === null || takenOut.some(({ row }) => JSON.stringify(row.entry) === form);
  if ((await takeOut(evening, rows.length - 1, free)) && free)
    unsent.value = rows[rows.length - 1]?.entry ?? BLANK;
}

function OpenEvening({ evening, earlier }: { evening: Evening; earlier: Evening[] }) {
  /** A number is the place of the hand to enter. */
  const [sheet, setSheet] = useState<number | "edit" | "new">();
  const [, run] = useTask(refusals);
  useMultipliers(evening);
  useToolRules(evening.options);
  const close = () => setSheet(undefined);
  const begun = evening.rows.length > 0;
  const save = async (chosen: Evening) => {
    if (store(evening, await amend(evening, chosen), (at) => t("dealer_refused", { hand: at + 1 }))) close();
  };
  const saveCsv = async () =>
    download(csvName(evening), csvOf(await withMultipliers(evening).catch(() => evening)), "text/csv");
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
        {!begun && <p class="yt-note">{t("no_hands")}</p>}
        {evening.rows.some(({ payments }) => payments.some(Boolean)) && <RunningChart evening={evening} />}
        {begun && <Hands evening={evening} onOpen={setSheet} />}
        <TakenOut evening={evening} />
        <div class="yt-actions">
          <Button icon="people" onClick={() => setSheet("edit")}>
            {t("edit")}
          </Button>
          <Button icon="ledger" disabled={!begun} onClick={() => run(saveCsv)}>
            {t("csv")}
          </Button>
          {!standalone && <AddToCircle sheet={forLedger(evening)} disabled={!begun} />}
          <Button icon="moon" disabled={!begun} onClick={() => setSheet("new")}>
            {t("new_evening")}
          </Button>
        </div>
        {earlier.length > 0 && <Earlier list={earlier} onOpen={open} />}
      </div>
      <div class="page-bar yt-bar">
        <Button disabled={!begun} onClick={() => run(() => undo(evening))}>
          {t("undo")}
        </Button>
        <Button variant="primary" icon="plus" onClick={() => setSheet(evening.rows.length)}>
          {t("add_hand")}
        </Button>
      </div>
      {typeof sheet === "number" && (
        <EntrySheet evening={evening} at={Math.min(sheet, evening.rows.length)} onClose={close} />
      )}
      {sheet === "edit" && (
        <Sheet title={t("edit")} onClose={close}>
          <Setup name={`${evening.began}`} evening={evening} action={t("save")} onDone={save} />
        </Sheet>
      )}
      {sheet === "new" && (
        <Sheet title={t("new_evening")} onClose={close}>
          <p class="yt-kept">{t("kept")}</p>
          <Setup name="new" evening={following(evening)} action={t("begin")} onDone={begin} />
        </Sheet>
      )}
    </div>
  );
}

export function ScoreSheet() {
  const [unread, setUnread] = useState(unreadableBook);
  const [, run] = useTask(refusals);
  const [evening, ...earlier] = evenings();
  const startAfresh = async () => {
    setBookAside();
    setUnread(undefined);
  };
  if (unread !== undefined)
    return (
      <Status title={t("unreadable")} hint={t("unreadable_hint")}>
        <Button onClick={() => download("yixing-sheet.json", unread)}>{t("download_unreadable")}</Button>
        <Button onClick={() => run(startAfresh)}>{t("start_afresh")}</Button>
      </Status>
    );
  if (!evening) return <Setup name="new" evening={following()} action={t("begin")} onDone={open} />;
  return <OpenEvening evening={evening} earlier={earlier} />;
}
