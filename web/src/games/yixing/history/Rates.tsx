import { defineTexts } from "../../../i18n";
import { Chart } from "../../../ui/Chart";
import { showPercent } from "../../../ui/ChartScale";
import type { Tally } from "./tallies";
import "./rates.css";

/** A point looks back over this many hands, so that the lines show a change in form. */
const WINDOW = 50;
const MOST_POINTS = 40;

const t = defineTexts("yixing.rates", {
  en: {
    win: "Win",
    dealIn: "Deal-in",
    selfDraw: "Self-draw",
    share: "{{some}} of {{all}}",
    chart: "Your rates over time",
    hands: "Hands {{from}}–{{to}}",
    method: "Each rate is a share of all your hands. Each point covers up to {{window}} hands.",
  },
  zh: {
    win: "胡牌率",
    dealIn: "点炮率",
    selfDraw: "自摸率",
    share: "{{all}} 局中 {{some}} 局",
    chart: "战绩走势",
    hands: "第 {{from}}–{{to}} 局",
    method: "各项比率都以总局数为分母。图上每个点最多统计 {{window}} 局。",
  },
  ja: {
    win: "和了率",
    dealIn: "放銃率",
    selfDraw: "ツモ率",
    share: "{{all}}局中{{some}}局",
    chart: "成績の推移",
    hands: "{{from}}〜{{to}}局目",
    method: "どの率も分母は総局数です。グラフの各点は直近{{window}}局までの集計です。",
  },
});

const RATES: { name: "win" | "dealIn" | "selfDraw"; counts: Tally[] }[] = [
  { name: "win", counts: ["won", "self_drawn"] },
  { name: "dealIn", counts: ["dealt_in"] },
  { name: "selfDraw", counts: ["self_drawn"] },
];

const count = (hands: string[], counts: string[]) => hands.filter((hand) => counts.includes(hand)).length;

/** The win, deal-in and self-draw rates, in all and over time. */
export default function Rates({ tallies: hands }: { tallies: string[] }) {
  const all = hands.length;
  const points = Math.min(all, MOST_POINTS);
  const end = (point: number) => Math.round(((point + 1) * all) / points);
  const start = (point: number) => Math.max(0, end(point) - WINDOW);
  const windows = Array.from({ length: points }, (_, point) => hands.slice(start(point), end(point)));
  const series = RATES.map(({ name, counts }) => ({
    name: t(name),
    values: windows.map((window) => (100 * count(window, counts)) / window.length),
  }));
  return (
    <>
      <dl class="yx-rates">
        {RATES.map(({ name, counts }) => (
          <div key={name} class="card" data-rate={name}>
            <dt>{t(name)}</dt>
            <dd>
              <b>{showPercent((100 * count(hands, counts)) / all)}</b>{" "}
              {t("share", { some: count(hands, counts), all })}
            </dd>
          </div>
        ))}
      </dl>
      {all > 1 && (
        <Chart
          title={t("chart")}
          labels={windows.map((_, point) => `${end(point)}`)}
          describe={(point) => t("hands", { from: start(point) + 1, to: end(point) })}
          series={series}
          fanned
          format={showPercent}
          note={t("method", { window: WINDOW })}
        />
      )}
    </>
  );
}
