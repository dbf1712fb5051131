import { useEffect } from "preact/hooks";
import type { GameEntry } from "../../kit/game";
import { links } from "../../kit/links/route";
import { type Catalog, type FormProps, loadCatalogs, problemsWith } from "../../kit/options/catalog";
import { DraftForm, LeadingPresets, Problems } from "../../kit/options/OptionsForm";
import { LEVELS } from "../../kit/seats/levels";
import { sitAtNewTable } from "../../kit/seats/sit";
import { Button, LinkButton } from "../../kit/ui/Button";
import { ChoiceField } from "../../kit/ui/controls";
import { Page } from "../../kit/ui/Page";
import { Pending, Spinner } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import { useTask } from "../../kit/ui/useTask";
import { describeBot } from "../bots";
import { NameField } from "../NameField";
import { LessonOffer } from "../newcomer/LessonOffer";
import { PeopleFields, partyOf } from "../party/PeopleFields";
import { t as common } from "../texts";
import { againstBots, choose, lastChoices, lastSeats, personalities, RANDOM } from "./choices";
import { CoachField, PaceField, SeatsField, TalkField } from "./fields";
import { t } from "./texts";
import "./start.css";

// Not a <form>: Enter, which also confirms Chinese and Japanese input, must not start a game.
function Choosing({ catalog, game, together }: { catalog: Catalog; game: GameEntry; together?: boolean }) {
  const { bots, levels } = game;
  const { info } = catalog;
  const chosen = lastChoices(info);
  const styles = personalities(info, chosen.level);
  // What the shell says of a level is true only of its own games' bots.
  const usualHelp =
    LEVELS.every((level, at) => level === levels[at]) || chosen.level === RANDOM
      ? t.find(`level.${chosen.level}`)
      : undefined;
  const party = together ? partyOf(info.seats) : undefined;
  const [busy, run] = useTask(game.refusals);
  const reasons = problemsWith(catalog, chosen.options);
  const form: FormProps = {
    catalog,
    given: chosen.options,
    onChange: (options) => choose(info, { options }),
  };
  return (
    <>
      {!together && <LessonOffer game={game} />}
      <div class="start">
        <LeadingPresets {...form} />
        <section class="card">
          {!party && <NameField />}
          <SeatsField info={info} value={info.seats} onChange={(seats) => choose(info, { seats })} />
          {party && <PeopleFields seats={info.seats} />}
          {(party?.length ?? 1) !== info.seats && (
            <>
              <ChoiceField
                label={t("level")}
                help={bots?.find(`${chosen.level}.help`) ?? usualHelp}
                value={chosen.level}
                choices={levels}
                text={(level) => describeBot(level, bots)}
                onChange={(level) => choose(info, { level })}
              />
              {styles.length > 0 && (
                <ChoiceField
                  label={t("personality")}
                  help={
                    chosen.personality === RANDOM
                      ? t("personality.random")
                      : bots?.find(`${chosen.personality}.help`)
                  }
                  value={chosen.personality}
                  choices={[RANDOM, ...styles]}
                  text={(style) => describeBot(style, bots)}
                  onChange={(personality) => choose(info, { personality })}
                />
              )}
            </>
          )}
          <PaceField value={chosen.pace} onChange={(pace) => choose(info, { pace })} />
          <CoachField info={info} value={chosen.coach} onChange={(coach) => choose(info, { coach })} />
          <TalkField info={info} value={chosen.talk} onChange={(talk) => choose(info, { talk })} />
        </section>
        <div class="stack">
          <DraftForm {...form} />
        </div>
      </div>
      <div class="page-bar start-go">
        <Problems reasons={reasons} />
        <Button
          variant="primary"
          large
          aria-busy={busy}
          disabled={reasons.length > 0}
          onClick={() => run(() => sitAtNewTable(againstBots(info, party?.length), party))}
        >
          {busy && <Spinner />}
          {t("start")}
        </Button>
      </div>
    </>
  );
}

/** `together` is for several people who pass this device round. */
export function Start({ game, together }: { game: GameEntry; together?: boolean }) {
  const load = useLoad(() => loadCatalogs(game));
  // Fetched while the player chooses. The table reports a failure when it needs the screen.
  useEffect(() => void game.loadTable().catch(() => {}), [game]);
  const rules = (
    <LinkButton href={links.rules(game.name)} variant="quiet" icon="book">
      {common("rules")}
    </LinkButton>
  );
  return (
    <Page wide title={game.t("title")} action={rules}>
      <div class="start-banner felt">
        <p>{game.t("tagline")}</p>
        <div aria-hidden="true">
          <game.Art />
        </div>
      </div>
      {load.value ? (
        <Choosing game={game} together={together} catalog={load.value(lastSeats(game.name))} />
      ) : (
        <Pending load={load} />
      )}
    </Page>
  );
}
