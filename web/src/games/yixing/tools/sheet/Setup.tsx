import { useDraft } from "../../../../kit/device/drafts";
import { likeness, tidyName } from "../../../../kit/i18n/names";
import { DraftForm } from "../../../../kit/options/OptionsForm";
import { Button } from "../../../../kit/ui/Button";
import { Field } from "../../../../kit/ui/controls";
import { Pending } from "../../../../kit/ui/Status";
import { TextInput } from "../../../../kit/ui/TextInput";
import { useLoad } from "../../../../kit/ui/useLoad";
import { useTask } from "../../../../kit/ui/useTask";
import { optionSource } from "../../options";
import { refusals } from "../../refusals";
import { loadScoringRules } from "../rules";
import { t } from "../texts";
import { SEATS } from "./entry";
import { type Evening, isEvening } from "./evenings";
import { SeatField } from "./SeatField";

const LONGEST_NAME = 24;

const player = (seat: number) => t("player", { number: seat + 1 });

/** An evening's names, first dealer and house rules. */
export function Setup({
  name: form,
  evening,
  action,
  onDone,
}: {
  /** Tells this form's draft from another's. */
  name: string;
  evening: Evening;
  action: string;
  onDone(evening: Evening): void | Promise<void>;
}) {
  const load = useLoad(loadScoringRules);
  const [busy, run] = useTask(refusals);
  const [chosen, setChosen] = useDraft(`yixing.setup/${form}`, evening, isEvening);
  const { names, firstDealer, options } = chosen;
  const change = (part: Partial<Evening>) => setChosen({ ...chosen, ...part, rows: [], takenOut: [] });
  const nameOf = (seat: number) => tidyName(names[seat] ?? "") || player(seat);
  const repeated = new Set(SEATS.map(nameOf).map(likeness)).size < SEATS.length;
  const finish = async () => {
    if (JSON.stringify(options) !== JSON.stringify(evening.options)) await optionSource.checkRules(options);
    await onDone({ ...evening, names: SEATS.map(nameOf), firstDealer, options });
  };
  const begun = evening.rows.length > 0;
  return (
    <div class="stack yt-setup">
      <p>{t(begun ? "rules_from_now" : "seating")}</p>
      <section class="card">
        {SEATS.map((seat) => (
          <Field key={seat} label={player(seat)}>
            <TextInput
              label={player(seat)}
              placeholder={t("name")}
              maxLength={LONGEST_NAME}
              value={names[seat] ?? ""}
              onChange={(name) => change({ names: names.map((old, at) => (at === seat ? name : old)) })}
            />
          </Field>
        ))}
        <SeatField
          label={t("first_dealer")}
          value={firstDealer}
          choices={SEATS}
          text={nameOf}
          onChange={(seat) => change({ firstDealer: seat })}
        />
      </section>
      {load.value ? (
        <DraftForm catalog={load.value} given={options} onChange={(given) => change({ options: given })} />
      ) : (
        <Pending load={load} />
      )}
      <div class="page-bar yt-setup-end">
        {begun && firstDealer !== evening.firstDealer && <p role="status">{t("dealer_corrected")}</p>}
        {repeated && <p role="alert">{t("same_names")}</p>}
        <Button variant="primary" large disabled={repeated || busy} onClick={() => run(finish)}>
          {action}
        </Button>
      </div>
    </div>
  );
}
