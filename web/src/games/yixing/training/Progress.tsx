import { LinkButton } from "../../../kit/ui/Button";
import { Chart } from "../../../kit/ui/Chart";
import { gridValues } from "../../../kit/ui/ChartScale";
import type { Level, Theme } from "../wire.gen";
import { LEAST_HANDS, lossOf, trendOf, WINDOW, weakestOf } from "./figures";
import { practiceLink } from "./links";
import { hands } from "./store";
import { t } from "./texts";
import { MOVE_THEMES } from "./themes";

const shown = (loss: number) => loss.toFixed(3);
const botName = ({ bot }: Level) => t(`bot_${bot as "random" | "easy" | "normal" | "hard"}`);

/** The points that the learner loses for each decision: now, over time and by theme, beside the bots'. */
export function Progress({ levels }: { levels: Level[] }) {
  const all = hands.items.value.filter(({ decisions }) => decisions > 0).reverse();
  const yardstick = levels.find(({ bot }) => bot === "normal");
  if (all.length < LEAST_HANDS || !yardstick)
    return <p>{t("needs_hands", { count: LEAST_HANDS - all.length })}</p>;
  const latest = all.slice(-WINDOW);
  const { loss, margin } = lossOf(latest);
  const trend = trendOf(all);
  const weakest = weakestOf(latest, yardstick);
  // A level that is far above the learner would flatten the rest.
  const highest = Math.max(yardstick.loss, ...trend.map((point) => point.loss));
  const near = levels.filter((level) => level.loss < 2 * highest);
  const top = Math.max(...near.map((level) => level.loss), 1.3 * highest);
  const themeRow = (theme: Theme) => {
    const own = lossOf(latest, theme);
    return (
      <tr key={theme} data-weakest={theme === weakest}>
        <th scope="row">
          {t(`theme_${theme}`)} {theme === weakest && <small>{t("weakest")}</small>}
        </th>
        <td>
          {shown(own.loss)} <small>±{shown(own.margin)}</small>
        </td>
        <td>{shown(yardstick.themes[theme] ?? 0)}</td>
      </tr>
    );
  };
  return (
    <>
      <div class="card yg-figure">
        <p>
          <b>{shown(loss)}</b> ±{shown(margin)} <small>{t("figure", { count: latest.length })}</small>
        </p>
        <ol class="yg-ladder">
          {[...levels, { bot: "", loss, themes: {} }]
            .sort((a, b) => b.loss - a.loss)
            .map((level) => (
              <li key={level.bot} data-own={!level.bot}>
                {level.bot ? botName(level) : t("you")} <small>{shown(level.loss)}</small>
              </li>
            ))}
        </ol>
      </div>
      {trend.length > 1 && (
        <Chart
          title={t("chart")}
          labels={trend.map(({ to }) => `${to}`)}
          describe={(point) => t("chart_hands", { ...trend[point] })}
          series={[
            {
              name: t("you"),
              values: trend.map((point) => point.loss),
              margins: trend.map((point) => point.margin),
            },
            ...near.map((level) => ({
              name: botName(level),
              values: trend.map(() => level.loss),
              level: true,
            })),
          ]}
          grid={gridValues([100 * top]).map((value) => value / 100)}
          format={(value) => value.toFixed(2)}
          note={t("method", { window: WINDOW })}
        />
      )}
      <div class="card yg-by-theme">
        <table>
          <thead>
            <tr>
              <th scope="col">{t("by_theme")}</th>
              <th scope="col">{t("you")}</th>
              <th scope="col">{botName(yardstick)}</th>
            </tr>
          </thead>
          <tbody>{MOVE_THEMES.map(themeRow)}</tbody>
        </table>
        {weakest && (
          <LinkButton variant="primary" icon="target" href={practiceLink({ theme: weakest })}>
            {t("practise_weakest", { theme: t(`theme_${weakest}`) })}
          </LinkButton>
        )}
      </div>
    </>
  );
}
