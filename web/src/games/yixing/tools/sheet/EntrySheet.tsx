import { Button } from "../../../../ui/Button";
import { ChoiceField, Field, Stepper, SwitchField } from "../../../../ui/controls";
import { announce } from "../../../../ui/notices";
import { Sheet } from "../../../../ui/Sheet";
import { Pending } from "../../../../ui/Status";
import { t as table } from "../../table/texts";
import type { Settlement } from "../../wire.gen";
import { HandEditor } from "../hand/HandEditor";
import { SpecialFields, WayField } from "../hand/Manner";
import { Headline, Payments, Verdict } from "../hand/Verdict";
import { t } from "../texts";
import { useTool } from "../useTool";
import { BLANK, type Entry, METHODS, SEATS } from "./entry";
import { type Evening, keep, unsent } from "./evenings";
import { SeatField } from "./SeatField";
import { questionOf, rowOf } from "./settling";

const MOST_COUNTED = 99;

const change = (part: Partial<Entry>) => {
  unsent.value = { ...unsent.peek(), ...part };
};

export function EntrySheet({ evening, onClose }: { evening: Evening; onClose(): void }) {
  const { names, rows } = evening;
  const entry = unsent.value;
  const { winner, by, from, specials, method } = entry;
  const question = questionOf(evening, entry);
  const asked = useTool<Settlement>("settle", question);
  const answer = asked.value?.calculation ?? undefined;
  const payments = asked.value?.payments ?? [];
  const nameOf = (seat: number | "drawn") => (seat === "drawn" ? table("drawn_hand") : (names[seat] ?? ""));

  const record = () => {
    if (!asked.value || unsent.peek() !== entry) return;
    keep({ ...evening, rows: [...rows, rowOf(evening, entry, asked.value)] });
    change({ ...BLANK, method });
    announce(t("recorded", { hand: rows.length + 1 }));
    onClose();
  };
  const footer = (
    <div class="yt-settle">
      {payments.length > 0 ? (
        <Payments names={names} payments={payments} />
      ) : (
        method === "count" && <Headline answer={answer} />
      )}
      {Boolean(asked.error) && <Pending load={asked} />}
      <Button variant="primary" large disabled={!asked.fresh || payments.length === 0} onClick={record}>
        {t("record")}
      </Button>
    </div>
  );

  return (
    <Sheet
      title={table("hand", { hand: rows.length + 1 })}
      onClose={onClose}
      footer={footer}
      class="yt-entry"
    >
      <div class="stack">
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
            {answer?.bill && <Verdict answer={{ ...answer, discards: [] }} names={names} payments={[]} />}
          </>
        )}
      </div>
    </Sheet>
  );
}
