import { useState } from "preact/hooks";
import { findGame, games, titleOf } from "../../../games";
import { links } from "../../../kit/links/route";
import { circles } from "../../../kit/transport/circles";
import { Button, IconButton, LinkButton } from "../../../kit/ui/Button";
import { Choice } from "../../../kit/ui/controls";
import { Page } from "../../../kit/ui/Page";
import { Pending } from "../../../kit/ui/Status";
import { TaskButton } from "../../../kit/ui/TaskButton";
import type { Ledger } from "../../../kit/wire/circle.gen";
import { useLive } from "../live";
import { type CircleProps, isOwner } from "../props";
import { t as circleText } from "../texts";
import { type Chosen, chosenIn, queryOf, seasonOf } from "./choice";
import { downloadCsv } from "./csv";
import { namePeriod, PERIODS } from "./dates";
import { BestHands, RunningTotals } from "./Figures";
import { Matches } from "./Matches";
import { PictureSheet } from "./PictureSheet";
import { SeasonButtons } from "./Seasons";
import { Totals } from "./Totals";
import { t } from "./texts";

const SHOWN = 10;

type PartProps = CircleProps & { ledger: Ledger; chosen: Chosen };

/** Where the two arrows lead: to the neighbouring seasons, or to the nearest times with a match, and at last to now. */
function neighbours({ view, ledger, chosen }: PartProps): [earlier?: string, later?: string] {
  const season = seasonOf(view, chosen);
  if (season) {
    const at = view.seasons.indexOf(season);
    return [view.seasons[at - 1]?.from, view.seasons[at + 1]?.from];
  }
  const past = Date.parse(ledger.to ?? "") <= Date.now();
  return [ledger.earlier, ledger.later ?? (past ? new Date().toISOString() : undefined)];
}

function Heading(props: PartProps & { onMove(at?: string): void }) {
  const { view, ledger, chosen, onMove } = props;
  const [name, dates] = namePeriod(chosen.period, ledger, view.zone, seasonOf(view, chosen));
  const [earlier, later] = neighbours(props);
  const arrows = chosen.period !== "all";
  return (
    <header class="ledger-heading">
      {arrows && (
        <IconButton
          icon="back"
          label={t("earlier")}
          data-repeats
          disabled={!earlier}
          onClick={() => onMove(earlier)}
        />
      )}
      <div role="status">
        <h2>{name}</h2>
        <small>{[...(dates ? [dates] : []), t("matches", { count: ledger.count })].join(" · ")}</small>
      </div>
      {arrows && (
        <IconButton
          icon="forward"
          label={t("later")}
          data-repeats
          disabled={!later}
          onClick={() => onMove(later)}
        />
      )}
    </header>
  );
}

function Actions(props: PartProps) {
  const { circle, view, ledger, chosen } = props;
  const [picturing, setPicturing] = useState(false);
  const sheet = findGame(ledger.game)?.tools?.find(({ keepsScore }) => keepsScore);
  return (
    <div class="ledger-actions">
      {chosen.period === "evening" && ledger.count > 0 && (
        <Button variant="quiet" icon="picture" aria-haspopup="dialog" onClick={() => setPicturing(true)}>
          {t("picture")}
        </Button>
      )}
      {ledger.matches.length > 0 && (
        <TaskButton variant="quiet" icon="download" task={() => downloadCsv(circle, view, ledger)}>
          {t("csv")}
        </TaskButton>
      )}
      {sheet && (
        <LinkButton href={links.tool(ledger.game, sheet.name)} variant="quiet" icon="plus">
          {t("addSheet")}
        </LinkButton>
      )}
      {picturing && <PictureSheet view={view} ledger={ledger} onClose={() => setPicturing(false)} />}
    </div>
  );
}

function Part(props: PartProps & { onMove(at?: string): void }) {
  const { view, ledger } = props;
  return (
    <div class="circle">
      <div class="stack">
        <section class="card circle-card">
          <Heading {...props} />
          {ledger.count > 0 ? (
            <Totals totals={ledger.totals} viewer={view.member} most={SHOWN} />
          ) : (
            <p class="circle-empty ledger-none">{t("none")}</p>
          )}
          <Actions {...props} />
        </section>
        <RunningTotals {...props} />
        <BestHands {...props} />
      </div>
      <div class="stack">
        <Matches key={[ledger.game, ledger.from, ledger.to].join()} {...props} />
        <p class="circle-note">{t("onlyPoints")}</p>
      </div>
    </div>
  );
}

/** A circle's results, by game and by evening, week, month or season. */
export function LedgerScreen(props: CircleProps) {
  const { circle, view } = props;
  const kept = chosenIn(circle.id);
  const chosen = kept.value ?? { period: "evening" };
  const query = queryOf(view, chosen);
  const load = useLive(
    circle.id,
    async () => ({ chosen, ledger: await circles.ledger(circle, query) }),
    JSON.stringify([query, chosen.period]),
  );
  const game = chosen.game ?? load.value?.ledger.game;
  const choose = (change: Partial<Chosen>) => {
    kept.value = { ...chosen, game, ...change };
  };
  const seasonal = chosen.period === "season";
  return (
    <Page wide title={circleText("ledger")} back={{ href: links.circle(circle.id), label: view.name }}>
      <div class="stack">
        <div class="ledger-choices">
          {games.value.length > 1 && (
            <Choice
              label={t("game")}
              value={game ?? ""}
              choices={games.value.map(({ name }) => name)}
              text={titleOf}
              onChange={(next) => choose({ game: next })}
            />
          )}
          <Choice
            label={t("period")}
            value={chosen.period}
            choices={PERIODS}
            text={(period) => t(`period.${period}`)}
            onChange={(period) => choose({ period, at: undefined })}
          />
        </div>
        {seasonal && view.seasons.length === 0 && <p class="circle-note">{t("noSeason")}</p>}
        {seasonal && isOwner(view) && <SeasonButtons {...props} onBegun={() => choose({ at: undefined })} />}
        {seasonal && view.seasons.length === 0 ? null : load.value && !(load.stale && load.error) ? (
          <Part {...props} {...load.value} onMove={(at) => choose({ at })} />
        ) : (
          <Pending load={load} />
        )}
      </div>
    </Page>
  );
}
