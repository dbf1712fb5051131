import { useState } from "preact/hooks";
import { games, titleOf } from "../../games";
import type { Catalog } from "../../kit/options/catalog";
import { OptionsForm } from "../../kit/options/OptionsForm";
import { OptionsList } from "../../kit/options/OptionsList";
import { departures } from "../../kit/options/values";
import { Button } from "../../kit/ui/Button";
import { ChoiceField, Field } from "../../kit/ui/controls";
import type { SessionProps } from "../props";
import { choose } from "../start/choices";
import { CoachField, CoachRule, PaceField, SeatsField, TalkField, TalkRule } from "../start/fields";
import { t as start } from "../start/texts";
import { keepSettings } from "./switch-game";
import { t } from "./texts";
import { useSettings } from "./useSettings";

type SettingsProps = SessionProps & { catalog: Catalog };

const TIMERS = [0, 15, 30, 60, 120];

const describeTimer = (count: number) => (count ? t("seconds", { count }) : t("noTimer"));

export function HostSettings({ session, table, catalog }: SettingsProps) {
  const { info } = catalog;
  const [draft, change] = useSettings(session);
  const given = draft.options ?? departures(info.options, table.options);
  // A table made through the API may have any timer.
  const timers = [...new Set([...TIMERS, table.timer])].sort((a, b) => a - b);
  return (
    <>
      {games.value.length > 1 && (
        <section class="card">
          <ChoiceField
            label={t("game")}
            value={draft.game ?? table.game}
            choices={games.value.map(({ name }) => name)}
            text={titleOf}
            onChange={(game) => {
              if (!draft.game || draft.game === table.game)
                keepSettings(session.place.id, table.game, draft.seats ?? table.seats.length, given);
              change({ game });
            }}
          />
        </section>
      )}
      <OptionsForm
        catalog={catalog}
        given={given}
        onChange={(options) => {
          change({ options });
          // A family's house rules are the same next time.
          choose(info, { options });
        }}
      >
        <section class="card">
          <SeatsField
            info={info}
            value={draft.seats ?? table.seats.length}
            onChange={(seats) => change({ seats })}
          />
          <PaceField value={draft.pace ?? table.pace} onChange={(pace) => change({ pace })} />
          <ChoiceField
            label={t("timer")}
            help={t("timerHelp")}
            value={String(draft.timer ?? table.timer)}
            choices={timers.map(String)}
            text={(timer) => describeTimer(Number(timer))}
            onChange={(timer) => change({ timer: Number(timer) })}
          />
          <CoachField
            info={info}
            value={draft.coach ?? table.coach}
            onChange={(coach) => change({ coach })}
          />
          <TalkField
            info={info}
            value={draft.talk ?? table.bots_talk}
            onChange={(talk) => change({ talk })}
          />
        </section>
      </OptionsForm>
    </>
  );
}

export function GuestSettings({ table, catalog }: SettingsProps) {
  const [brief, setBrief] = useState(true);
  return (
    <>
      <section class="card options-list">
        <h2 class="option-group">{t("setByHost")}</h2>
        <Field label={start("pace")}>{start(`pace.${table.pace}`)}</Field>
        <Field label={t("timer")}>{describeTimer(table.timer)}</Field>
        <CoachRule info={catalog.info} allowed={table.coach} />
        <TalkRule info={catalog.info} on={table.bots_talk} />
      </section>
      <OptionsList catalog={catalog} given={table.options} brief={brief} />
      {brief && catalog.info.options.some(({ group }) => group) && (
        <Button icon="down" onClick={() => setBrief(false)}>
          {t("allRules")}
        </Button>
      )}
    </>
  );
}
