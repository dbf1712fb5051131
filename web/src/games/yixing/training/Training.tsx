import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { cannotSave } from "../../../kit/device/storage";
import type { ToolProps } from "../../../kit/game";
import { dateOf } from "../../../kit/i18n/date";
import { Button } from "../../../kit/ui/Button";
import { ConfirmSheet } from "../../../kit/ui/ConfirmSheet";
import { Icon } from "../../../kit/ui/Icon";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";
import { Tile } from "../tiles/Tile";
import { useTool } from "../tools/useTool";
import type { Level, Theme } from "../wire.gen";
import { Grade } from "./Grade";
import { t as lessons } from "./lesson-texts";
import { lessonLink, practiceLink } from "./links";
import { Progress } from "./Progress";
import { dueAmong } from "./schedule";
import { gradeAt, skillAt } from "./skill";
import { endlessDeck, today } from "./sources";
import { clearTraining, dropDamaged, isDamaged, isEmpty, lastDaily, mistakes } from "./store";
import { lessonsTaken } from "./taken";
import { t } from "./texts";
import { THEMES } from "./themes";
import { keyOf, useHistoryReview } from "./useHistoryReview";

const THEME_TILES: Record<Theme, string> = {
  widest: "5s",
  call: "3p",
  minimum: "1f",
  pattern: "9m",
  defence: "5z",
  waits: "1p",
  flowers: "5f",
};

interface WayProps {
  /** Without it there is nothing to do there. */
  href?: string;
  tile: string;
  title: string;
  note: string;
  done?: boolean;
  children?: ComponentChildren;
}

function Way({ href, tile, title, note, done, children }: WayProps) {
  return (
    <li>
      <a class="yg-way" href={href}>
        <span aria-hidden="true">
          <Tile tile={tile} />
        </span>
        <span>
          <strong>{title}</strong> <small>{done ? t("done") : note}</small>
        </span>
        {children}
        {href && <Icon name={done ? "check" : "forward"} />}
      </a>
    </li>
  );
}

function OwnMistakes() {
  const all = mistakes.items.value;
  const count = dueAmong(all, Date.now()).length;
  const idle = all.length
    ? t("due_next", { date: dateOf(Math.min(...all.map(({ due }) => due))) })
    : t("due_none");
  return (
    <Way
      href={count ? practiceLink({ set: "due" }) : undefined}
      tile="7z"
      title={t("mistakes")}
      note={count ? t("due", { count }) : idle}
    />
  );
}

function ThemeWay({ theme }: { theme: Theme }) {
  const { asked, right } = skillAt(theme);
  return (
    <Way
      href={practiceLink({ theme })}
      tile={THEME_TILES[theme]}
      title={t(`theme_${theme}`)}
      note={asked ? t("score", { right, asked }) : t(`about_${theme}`)}
    >
      <Grade grade={gradeAt(theme)} />
    </Way>
  );
}

function Lessons() {
  return (
    <section class="stack">
      <h2>{t("lessons")}</h2>
      <ul class="card yg-ways">
        {(["first", "yixing"] as const).map((name) => (
          <Way
            key={name}
            href={lessonLink(name)}
            tile={name === "first" ? "1m" : "1s"}
            title={lessons(name)}
            note={lessons(`${name}_about`)}
            done={lessonsTaken.value.includes(name)}
          />
        ))}
      </ul>
    </section>
  );
}

function Clear({ own }: Pick<ToolProps, "own">) {
  const damaged = isDamaged();
  const [asking, setAsking] = useState(false);
  return (
    <footer class="yg-footer">
      <small>{t("local")}</small>
      {(damaged || !isEmpty()) && (
        <Button aria-haspopup="dialog" onClick={() => setAsking(true)}>
          {t(damaged ? "drop" : "clear")}
        </Button>
      )}
      {asking && (
        <ConfirmSheet
          title={t(damaged ? "drop" : "clear_ask")}
          warning={t(damaged ? "drop_means" : "clear_means")}
          no={t("cancel")}
          yes={t(damaged ? "drop" : "clear")}
          onConfirm={damaged ? dropDamaged : async () => clearTraining((await own.deals()).map(keyOf))}
          onClose={() => setAsking(false)}
        />
      )}
    </footer>
  );
}

/** The way to every exercise, and the learner's progress. */
export function Training({ own }: ToolProps) {
  useLoad(async () => endlessDeck(undefined, await own.rules()).fill());
  const reviewing = useHistoryReview(own.deals);
  const levels = useTool<Level[]>("levels", {});
  const [isNew] = useState(() => isEmpty() && lessonsTaken.peek().length < 2);
  return (
    <div class="yg-home">
      {isDamaged() && <p role="alert">{t("damaged")}</p>}
      {cannotSave.value && <p role="alert">{t("cannot_save")}</p>}
      <ul class="card yg-ways">
        <Way
          href={practiceLink({ set: "daily" })}
          tile="1z"
          title={t("daily")}
          note={t("daily_about")}
          done={lastDaily.value === today()}
        />
        <Way href={practiceLink({ set: "mixed" })} tile="6z" title={t("puzzles")} note={t("puzzles_about")} />
        <OwnMistakes />
      </ul>
      {isNew && <Lessons />}
      <section class="stack">
        <h2>{t("progress")}</h2>
        {reviewing.total > 0 && (
          <label class="yx-weighing">
            {t("going_over", { done: reviewing.done, total: reviewing.total })}
            <progress max={reviewing.total} value={reviewing.done} />
          </label>
        )}
        {reviewing.error !== undefined && <Pending load={reviewing} />}
        {levels.value ? <Progress levels={levels.value} /> : <Pending load={levels} />}
      </section>
      <section class="stack">
        <h2>{t("themes")}</h2>
        <ul class="card yg-ways">
          {THEMES.map((theme) => (
            <ThemeWay key={theme} theme={theme} />
          ))}
        </ul>
      </section>
      {!isNew && <Lessons />}
      <Clear own={own} />
    </div>
  );
}
