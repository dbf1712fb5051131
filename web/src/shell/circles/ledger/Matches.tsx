import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { showTotal } from "../../../kit/i18n/total";
import { circles } from "../../../kit/transport/circles";
import { Button } from "../../../kit/ui/Button";
import { ConfirmSheet } from "../../../kit/ui/ConfirmSheet";
import { useTask } from "../../../kit/ui/useTask";
import type { Ledger, Match } from "../../../kit/wire/circle.gen";
import { useLive } from "../live";
import { type CircleProps, isOwner } from "../props";
import { t as circleText } from "../texts";
import { timeIn, weekdayOf } from "./dates";
import { ReplayButton } from "./Figures";
import { namesIn, notesOn } from "./rows";
import { t } from "./texts";

function Row({ circle, view, match }: CircleProps & { match: Match }) {
  const [asking, setAsking] = useState(false);
  const [busy, run] = useTask();
  const voided = match.voided_by !== undefined;
  const toggle = () => run(() => circles.void(circle, match.id, { undo: voided }));
  const names = namesIn(match);
  const ranked = match.players
    .map((player, seat) => ({ ...player, seat }))
    .sort((a, b) => b.points - a.points);
  return (
    <li class="ledger-match" data-voided={voided}>
      <ol>
        {ranked.map(({ seat, points, member }) => (
          <li key={seat} data-own={member === view.member}>
            <bdi>{names[seat]}</bdi> <b>{showTotal(points)}</b>
          </li>
        ))}
      </ol>
      <p>
        <small>{[timeIn(view.zone, match.at), ...notesOn(match)].join(" · ")}</small>
      </p>
      {isOwner(view) && (
        <Button variant="quiet" aria-busy={busy} onClick={voided ? toggle : () => setAsking(true)}>
          {t(voided ? "unvoid" : "void")}
        </Button>
      )}
      {match.table && <ReplayButton circle={circle} table={match.table} match={match.match} />}
      {asking && (
        <ConfirmSheet
          title={t("voidAsk")}
          warning={t("voidMeans")}
          no={circleText("cancel")}
          yes={t("void")}
          onConfirm={toggle}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

interface RunProps extends CircleProps {
  ledger: Ledger;
  /** The evening that the run before this one ended in. */
  after?: string;
}

/** One reply's matches, and the way to the next. */
function Run({ ledger, after, ...props }: RunProps) {
  const [more, setMore] = useState(false);
  const { matches, next } = ledger;
  return (
    <>
      {matches.map((match, at) => (
        <Fragment key={match.id}>
          {match.evening !== (matches[at - 1]?.evening ?? after) && (
            <li class="ledger-evening">
              <h3>{weekdayOf(match.evening)}</h3>
            </li>
          )}
          <Row {...props} match={match} />
        </Fragment>
      ))}
      {next && more && <NextRun {...props} ledger={ledger} after={matches[matches.length - 1]?.evening} />}
      {next && !more && (
        <li>
          <Button icon="down" onClick={() => setMore(true)}>
            {t("more")}
          </Button>
        </li>
      )}
    </>
  );
}

function NextRun({ ledger: { game, from, next: before }, ...props }: RunProps) {
  const load = useLive(props.circle.id, () => circles.ledger(props.circle, { game, from, before }), before);
  if (load.value) return <Run {...props} ledger={{ ...load.value, from }} />;
  return (
    <li>
      <Button icon="down" aria-busy={!load.error} onClick={load.retry}>
        {t("more")}
      </Button>
    </li>
  );
}

export function Matches(props: CircleProps & { ledger: Ledger }) {
  if (props.ledger.matches.length === 0) return null;
  return (
    <section class="card circle-card">
      <h2>{t("list")}</h2>
      <ul class="circle-list ledger-matches">
        <Run {...props} />
      </ul>
    </section>
  );
}
