import { defineTexts } from "../../../kit/i18n";
import { Chart } from "../../../kit/ui/Chart";
import { showPercent } from "../../../kit/ui/ChartScale";
import type { Tally } from "./tally";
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
    noWins: "No wins yet",
    chart: "Your rates over time",
    hands: "Hands {{from}}–{{to}}",
    method:
      "Self-draws are a share of your wins; the other rates, of all your hands. Each point covers up to {{window}} hands.",
  },
  zh: {
    win: "胡牌率",
    dealIn: "出冲率",
    selfDraw: "自摸率",
    share: "{{all}} 局中 {{some}} 局",
    noWins: "还没胡过",
    chart: "战绩走势",
    hands: "第 {{from}}–{{to}} 局",
    method: "自摸率按胡牌的局数算，其余按总局数算。图上每个点最多统计 {{window}} 局。",
  },
  ja: {
    win: "アガリ率",
    dealIn: "放銃率",
    selfDraw: "ツモ率",
    share: "{{all}}局中{{some}}局",
    noWins: "アガリなし",
    chart: "成績の推移",
    hands: "{{from}}〜{{to}}局目",
    method: "ツモ率の分母はアガった局数、ほかは総局数です。グラフの各点は直近{{window}}局までの集計です。",
  },
});

interface Rate {
  name: "win" | "dealIn" | "selfDraw";
  counts: Tally[];
  /** Without it, the rate is a share of all hands. */
  among?: Tally[];
}

const WINS: Tally[] = ["won", "self_drawn"];
const RATES: Rate[] = [
  { name: "win", counts: WINS },
  { name: "dealIn", counts: ["dealt_in"] },
  { name: "selfDraw", counts: ["self_drawn"], among: WINS },
];

const count = (hands: string[], counts: string[]) => hands.filter((hand) => counts.includes(hand)).length;

function shareOf(hands: string[], { counts, among }: Rate) {
  const some = count(hands, counts);
  const all = among ? count(hands, among) : hands.length;
  return { some, all, percent: all ? (100 * some) / all : 0 };
}

function Figure({ hands, rate }: { hands: string[]; rate: Rate }) {
  const { some, all, percent } = shareOf(hands, rate);
  return (
    <div class="card">
      <dt>{t(rate.name)}</dt>
      <dd>
        <b>{all ? showPercent(percent) : "–"}</b> {all ? t("share", { some, all }) : t("noWins")}
      </dd>
    </div>
  );
}

/** The win, deal-in and self-draw rates, in all and over time. */
export default function Rates({ tallies: hands }: { tallies: string[] }) {
  const all = hands.length;
  const points = Math.min(all, MOST_POINTS);
  const end = (point: number) => Math.round(((point + 1) * all) / points);
  const start = (point: number) => Math.max(0, end(point) - WINDOW);
  const windows = Array.from({ length: points }, (_, point) => hands.slice(start(point), end(point)));
  const series = RATES.map((rate) => ({
    name: t(rate.name),
    values: windows.map((window) => shareOf(window, rate).percent),
  }));
  return (
    <>
      <dl class="yx-rates">
        {RATES.map((rate) => (
          <Figure key={rate.name} hands={hands} rate={rate} />
        ))}
      </dl>
      {all > 1 && series.some(({ values }) => values.some(Boolean)) && (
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
