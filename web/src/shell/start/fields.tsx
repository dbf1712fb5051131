import { hasManySizes, seatCounts } from "../../kit/options/catalog";
import { ChoiceField, type ControlProps, Field, Stepper, SwitchField } from "../../kit/ui/controls";
import type { Info } from "../../kit/wire/engine.gen";
import type { Pace } from "../../kit/wire/table.gen";
import { PACES } from "./choices";
import { t } from "./texts";
import "./fields.css";

type Control<T> = Omit<ControlProps<T>, "label">;

export function PaceField(control: Control<Pace>) {
  return <ChoiceField {...control} label={t("pace")} choices={PACES} text={(pace) => t(`pace.${pace}`)} />;
}

/** Nothing, for a game with no hints. */
export function CoachField({ info, ...control }: Control<boolean> & { info: Info }) {
  return info.coached ? <SwitchField {...control} label={t("coach")} help={t("coachHelp")} /> : null;
}

/** The same, for those who cannot change it. */
export function CoachRule({ info, allowed }: { info: Info; allowed: boolean }) {
  return info.coached ? <Field label={t("coach")}>{t(allowed ? "coachOn" : "coachOff")}</Field> : null;
}

/** Nothing, for a game with no statements. */
export function TalkField({ info, ...control }: Control<boolean> & { info: Info }) {
  return info.talks ? <SwitchField {...control} label={t("talk")} help={t("talkHelp")} /> : null;
}

/** The same, for those who cannot change it. */
export function TalkRule({ info, on }: { info: Info; on: boolean }) {
  return info.talks ? <Field label={t("talk")}>{t(on ? "talkOn" : "talkOff")}</Field> : null;
}

/** Nothing, for a game with one size of table. */
export function SeatsField({ info, value, onChange }: Control<number> & { info: Info }) {
  if (info.min_seats === info.max_seats) return null;
  if (hasManySizes(info)) {
    return (
      <Field label={t("seats")}>
        <Stepper
          label={t("seats")}
          value={value}
          min={info.min_seats}
          max={info.max_seats}
          onChange={onChange}
        />
      </Field>
    );
  }
  return (
    <ChoiceField
      label={t("seats")}
      value={String(value)}
      choices={seatCounts(info).map(String)}
      text={String}
      onChange={(seats) => onChange(Number(seats))}
    />
  );
}
