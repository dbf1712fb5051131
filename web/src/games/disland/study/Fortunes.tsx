import type { StudyProps } from "../../../kit/game";
import { defineTexts } from "../../../kit/i18n";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { transport } from "../../../kit/transport";
import { Chart } from "../../../kit/ui/Chart";
import { Icon } from "../../../kit/ui/Icon";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";
import { t as table } from "../table/texts";
import { type Moment, momentsOf } from "./turns";
import "./fortunes.css";

const t = defineTexts("disland.study", {
  en: {
    lives: "Lives by turn",
    start: "At the start",
    turn: "After turn {{turn}}",
    end: "After the penalties",
    last: "End",
    tap: "Tap a turn to see it.",
    alliances: "Alliances by turn, leaders first",
    alone: "No alliance lasted to the end of a turn.",
  },
  zh: {
    lives: "各回合的生命",
    start: "开局时",
    turn: "第 {{turn}} 回合后",
    end: "扣除惩罚后",
    last: "结算",
    tap: "点一个回合即可查看。",
    alliances: "各回合的同盟（首领在前）",
    alone: "没有同盟维持到回合结束。",
  },
  ja: {
    lives: "ターンごとのライフ",
    start: "開始時",
    turn: "ターン{{turn}}の後",
    end: "ペナルティ適用後",
    last: "精算",
    tap: "ターンをタップするとその場面を表示します。",
    alliances: "ターンごとの同盟（左がリーダー）",
    alone: "ターンの終わりまで続いた同盟はありません。",
  },
});

const describe = (turn: Moment["turn"]) => (typeof turn === "number" ? t("turn", { turn }) : t(turn));
const label = ({ turn }: Moment) => (turn === "end" ? t("last") : turn === "start" ? "0" : `${turn}`);

function Alliances({ moments, names, show }: { moments: Moment[] } & Pick<StudyProps, "names" | "show">) {
  const allied = moments.filter(({ alliances }) => alliances.length);
  const member = (seat: number) => (
    <>
      <SeatMark seat={seat} /> <bdi>{names[seat]}</bdi>
    </>
  );
  return (
    <section class="di-alliances-by-turn">
      <h3>{t("alliances")}</h3>
      {!allied.length && <p>{t("alone")}</p>}
      {allied.map(({ turn, step, alliances }) => (
        <button key={turn} type="button" onClick={() => show(step)}>
          <b>{table("turn_title", { turn })}</b>
          {alliances.map(({ leader, partner }) => (
            <span
              key={partner}
              role="img"
              aria-label={table("leads", { leader: names[leader] ?? "", partner: names[partner] ?? "" })}
            >
              {member(leader)}
              <Icon name="forward" />
              {member(partner)}
            </span>
          ))}
        </button>
      ))}
    </section>
  );
}

/** Each player's lives, and who led whom, turn by turn. */
export default function Fortunes({ record, deal, names, show }: StudyProps) {
  const load = useLoad(async () => momentsOf(await transport.study("replay", record, { deal, open: true })));
  const moments = load.value;
  if (!moments) return <Pending load={load} />;
  return (
    <div class="stack">
      <Chart
        title={t("lives")}
        labels={moments.map(label)}
        describe={(point) => describe(moments[point]?.turn ?? "start")}
        series={names.map((name, seat) => ({ name, values: moments.map(({ lives }) => lives[seat] ?? 0) }))}
        fanned
        note={t("tap")}
        onPick={(point) => show(moments[point]?.step ?? 1)}
      />
      <Alliances moments={moments} names={names} show={show} />
    </div>
  );
}
