import type { StudyProps } from "../../../kit/game";
import { defineTexts } from "../../../kit/i18n";
import { transport } from "../../../kit/transport";
import { Chart } from "../../../kit/ui/Chart";
import { showPercent } from "../../../kit/ui/ChartScale";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";

const t = defineTexts("outliar.study", {
  en: {
    title: "“Is it me?” Each player’s chance of being the outliar, from what they had seen",
    dealt: "At the deal",
    round: "After round {{round}}",
    outliar: "The outliar",
    method:
      "These are the hard bot’s estimates from each seat’s own view. They leave out what was said. Tap a round to see it.",
  },
  zh: {
    title: "“会是我吗？”按各人所见，自己是异类的概率",
    dealt: "发牌时",
    round: "第 {{round}} 轮后",
    outliar: "异类",
    method: "由困难电脑从各人的视角估算，不考虑发言。点一轮即可查看。",
  },
  ja: {
    title: "「もしかして私？」各自が見た情報から、自分が異端者である確率",
    dealt: "配られた時点",
    round: "ラウンド{{round}}の後",
    outliar: "異端者",
    method:
      "「つよい」CPUが各席の視点で推定した値で、会話は含みません。ラウンドをタップするとその場面を表示します。",
  },
});

/** The parts of a stored event that place the rounds and name the outliar. */
interface StoredEvent {
  kind: string;
  deal?: { outliar: number };
}

/** How the evidence that each seat had about itself changed, round by round. */
export default function Evidence({ record, deal, names, show }: StudyProps) {
  const load = useLoad(() => transport.study("summaries", record, { deal }));
  if (!load.value) return <Pending load={load} />;
  const beliefs = load.value as number[][];
  const steps = (record.deals[0]?.steps ?? []).map(({ events = [] }) => events as StoredEvent[]);
  const outliar = steps[0]?.[0]?.deal?.outliar;
  // Steps count from 1, so the index of the step that begins a round names the last of the one before.
  const roundEnds = steps.flatMap((events, index) =>
    events.some(({ kind }) => kind === "round") ? [index] : [],
  );
  const moments = [1, ...roundEnds, steps.length];
  return (
    <Chart
      title={t("title")}
      labels={moments.map((_, round) => `${round}`)}
      describe={(round) => (round ? t("round", { round }) : t("dealt"))}
      series={names.map((name, seat) => ({
        name,
        values: beliefs[seat]?.map((chance) => chance * 100) ?? [],
        note: seat === outliar ? t("outliar") : undefined,
      }))}
      grid={[0, 25, 50, 75, 100]}
      format={showPercent}
      note={t("method")}
      onPick={(round) => show(moments[round] ?? 1)}
    />
  );
}
