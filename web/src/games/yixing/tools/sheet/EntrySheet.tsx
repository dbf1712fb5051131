import { useDraft } from "../../../../kit/device/drafts";
import { Button } from "../../../../kit/ui/Button";
import { ChoiceField, Field, Stepper, SwitchField } from "../../../../kit/ui/controls";
import { announce } from "../../../../kit/ui/notices";
import { Sheet } from "../../../../kit/ui/Sheet";
import { Pending } from "../../../../kit/ui/Status";
import { useTask } from "../../../../kit/ui/useTask";
import { refusals } from "../../refusals";
import { t as table } from "../../table/texts";
import type { Settlement } from "../../wire.gen";
import { HandEditor } from "../hand/HandEditor";
import { SpecialFields, WayField } from "../hand/Manner";
import { Headline, Payments, Verdict } from "../hand/Verdict";
import { t } from "../texts";
import { useTool } from "../useTool";
import { enter, takeOut } from "./corrections";
import { BLANK, type Entry, isEntry, METHODS, SEATS } from "./entry";
import { type Evening, unsent } from "./evenings";
import { SeatField } from "./SeatField";
import { before, questionOf } from "./settling";

const MOST_COUNTED = 199;

interface EntryProps {
  evening: Evening;
  /** The hand's place: a row's, or the one after the last. */
  at: number;
  onClose(): void;
}

/** The next hand's entry waits for its sheet to open again. A correction is dropped with its sheet. */
function useEntry({ evening, at }: EntryProps): [Entry, (entry: Entry) => void] {
  const row = evening.rows[at];
  const correction = useDraft(
    `yixing.correction/${evening.began}/${at}/${row && JSON.stringify(row.entry)}`,
    row?.entry ?? BLANK,
    isEntry,
  );
  const setUnsent = (entry: Entry) => {
    unsent.value = entry;
  };
  return row ? correction : [unsent.value, setUnsent];
}

/** The form for one hand, new or recorded. */
export function EntrySheet(props: EntryProps) {
  const { evening, at, onClose } = props;
  const { names } = evening;
  const row = evening.rows[at];
  const [entry, setEntry] = useEntry(props);
  const [busy, run] = useTask(refusals);
  const change = (part: Partial<Entry>) => setEntry({ ...entry, ...part });
  const { winner, by, from, specials, method } = entry;
  const question = questionOf(before(evening, at), { entry, options: row?.options });
  const asked = useTool<Settlement>("settle", question);
  const answer = asked.value?.calculation ?? undefined;
  const payments = asked.value?.payments ?? [];
  const nameOf = (seat: number | "drawn") => (seat === "drawn" ? table("drawn_hand") : (names[seat] ?? ""));

  // It asks for itself, so a tap straight after a change need not wait for the figures on show.
  const record = async () => {
    if (!(await enter(evening, at, entry))) return;
    if (!row) setEntry({ ...BLANK, method });
    announce(t(row ? "corrected" : "recorded", { hand: at + 1 }));
    onClose();
  };
  const remove = async () => (await takeOut(evening, at)) && onClose();
  const footer = (
    <div class="yt-settle">
      {method === "count" && winner !== "drawn" && <Headline answer={answer} />}
      {payments.length > 0 && <Payments names={names} payments={payments} />}
      {Boolean(asked.error) && <Pending load={asked} refusals={refusals} />}
      <div class="yt-actions">
        {row && <Button onClick={() => run(remove)}>{t("delete_hand")}</Button>}
        <Button
          variant="primary"
          large
          aria-busy={busy}
          disabled={!question || (asked.fresh && payments.length === 0)}
          onClick={() => run(record)}
        >
          {t(row ? "save" : "record")}
        </Button>
      </div>
    </div>
  );

  return (
    <Sheet
      title={row ? t("correct", { hand: at + 1 }) : table("hand", { hand: at + 1 })}
      onClose={onClose}
      footer={footer}
      class="yt-entry"
    >
      <div class="stack">
        {row?.options && JSON.stringify(row.options) !== JSON.stringify(evening.options) && (
          <p class="yt-note">{t("earlier_rules")}</p>
        )}
        <section class="card">
          <SeatField<number | "drawn">
            label={t("winner")}
            value={winner}
            choices={[...SEATS, "drawn"]}
            text={nameOf}
            onChange={(seat) => change({ winner: seat, from: seat === from ? null : from })}
          />
          {winner !== "drawn" && <WayField by={by} specials={specials} onChange={change} />}
          {winner !== "drawn" && by !== "self" && (
            <SeatField<number>
              label={t(`from_${by}`)}
              value={from}
              choices={SEATS.filter((seat) => seat !== winner)}
              text={nameOf}
              onChange={(seat) => change({ from: seat })}
            />
          )}
        </section>
        {question && winner !== "drawn" && (
          <>
            <section class="card">
              <ChoiceField
                label={t("method")}
                value={method}
                choices={METHODS}
                text={(each) => t(`method_${each}`)}
                onChange={(each) => change({ method: each })}
              />
              {method === "count" && (
                <>
                  <Field label={t("counted")} help={t("counted_help")}>
                    <Stepper
                      label={t("counted")}
                      min={0}
                      max={MOST_COUNTED}
                      value={entry.counted}
                      onChange={(counted) => change({ counted })}
                    />
                  </Field>
                  <SwitchField
                    label={table("times_lone_tile")}
                    value={entry.lone}
                    onChange={(lone) => change({ lone })}
                  />
                </>
              )}
            </section>
            {method === "tiles" && (
              <HandEditor
                name={`${evening.began}/${at}`}
                draft={entry.draft}
                onChange={(draft) => change({ draft })}
                answer={answer}
                fresh={asked.fresh}
              />
            )}
            {by !== "rob" && (
              <section class="card">
                <SpecialFields by={by} specials={specials} onChange={change} />
              </section>
            )}
            {answer?.bill && (
              <Verdict answer={{ ...answer, discards: [] }} names={names} payments={payments} />
            )}
          </>
        )}
      </div>
    </Sheet>
  );
}
