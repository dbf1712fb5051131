import { noteTable } from "../../../kit/device/circles";
import { showTotal } from "../../../kit/i18n/total";
import { links } from "../../../kit/links/route";
import { SEATS } from "../../../kit/seats/looks";
import { LinkButton } from "../../../kit/ui/Button";
import { Chart } from "../../../kit/ui/Chart";
import type { Ledger } from "../../../kit/wire/circle.gen";
import { colourOf, MemberFace } from "../MemberFace";
import type { CircleProps } from "../props";
import { t as circleText } from "../texts";
import { shownName } from "../words";
import { dayIn, shortDayIn, timeIn } from "./dates";
import { totalOf } from "./rows";
import { t } from "./texts";

type FigureProps = CircleProps & { ledger: Ledger };

/** Each line has the colour of its member's face, unless an earlier one has taken that. */
function looksOf(members: string[]) {
  const wanted = members.map((member) => colourOf(member) % SEATS.length);
  const spare = [...SEATS.keys()].filter((look) => !wanted.includes(look));
  return wanted.map((look, line) => (wanted.indexOf(look) === line ? look : spare.shift()));
}

export function RunningTotals({ view: { zone, member: viewer }, ledger }: FigureProps) {
  const { members, points } = ledger.chart;
  if (points.length < 2) return null;
  const days = points.map(({ at }) => dayIn(zone, at));
  const oneEvening = new Set(days).size === 1;
  const labels = points.map(({ at }) => (oneEvening ? timeIn : shortDayIn)(zone, at));
  const looks = looksOf(members);
  const series = members.map((member, line) => ({
    name: shownName(totalOf(ledger, member)?.name),
    values: [0, ...points.map(({ totals }) => totals[line] ?? 0)],
    look: looks[line],
    note: member === viewer ? circleText("you") : undefined,
  }));
  const describe = (point: number) => (oneEvening ? labels : days)[point - 1] ?? t("start");
  return (
    <section class="card ledger-chart">
      <Chart
        title={t("chart")}
        labels={["", ...labels]}
        describe={describe}
        series={series}
        format={showTotal}
      />
    </section>
  );
}

interface ReplayButtonProps extends Pick<CircleProps, "circle"> {
  table: string;
  match?: number;
  deal?: number;
}

export function ReplayButton({ circle, table, match, deal }: ReplayButtonProps) {
  return (
    <LinkButton
      href={links.replay(table, match, { deal })}
      variant="quiet"
      icon="play"
      onClick={() => noteTable(table, circle.id)}
    >
      {t("replay")}
    </LinkButton>
  );
}

export function BestHands({ circle, view, ledger }: FigureProps) {
  if (ledger.best.length === 0) return null;
  return (
    <section class="card circle-card">
      <h2>{t("best")}</h2>
      <ol class="circle-list">
        {ledger.best.map(({ member, points, at, table, match, deal }) => (
          <li key={`${member} ${at} ${table}`}>
            <MemberFace member={member} face={totalOf(ledger, member)?.face} />
            <p>
              <bdi>{shownName(totalOf(ledger, member)?.name)}</bdi> <b>{showTotal(points)}</b>
              <small>{dayIn(view.zone, at)}</small>
            </p>
            {table && <ReplayButton circle={circle} table={table} match={match} deal={deal} />}
          </li>
        ))}
      </ol>
    </section>
  );
}
