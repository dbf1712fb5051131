import { useEffect, useState } from "preact/hooks";
import { games } from "../../games";
import type { Tallies } from "../../kit/game";
import { Button } from "../../kit/ui/Button";
import { ConfirmSheet } from "../../kit/ui/ConfirmSheet";
import { Pending, Status } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import { catchUpEverywhere } from "./catch-up";
import { MatchRow } from "./MatchRow";
import { clearHistory, keyOf, type Played, playedMatches } from "./store";
import { t } from "./texts";
import "./history.css";

const ROWS_AT_ONCE = 20;

function Figures({ title, tallies, matches }: { title: string; tallies: Tallies; matches: Played[] }) {
  const load = useLoad(tallies.load);
  const deals = matches
    .map((each) => Object.values(each.tallies))
    .reverse()
    .flat();
  if (!deals.length) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {load.value ? <load.value.default tallies={deals} /> : <Pending load={load} />}
    </section>
  );
}

function Clear() {
  const [asking, setAsking] = useState(false);
  return (
    <footer class="history-footer">
      <p>{t("local")}</p>
      <Button aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t("clear")}
      </Button>
      {asking && (
        <ConfirmSheet
          title={t("clearAsk")}
          warning={t("clearMeans")}
          no={t("cancel")}
          yes={t("clear")}
          onConfirm={clearHistory}
          onClose={() => setAsking(false)}
        />
      )}
    </footer>
  );
}

/** This device's matches, the newest first, under each game's own figures. */
export function History() {
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  useEffect(() => void catchUpEverywhere(), []);
  const matches = playedMatches.items.value;
  const damaged = playedMatches.damaged.value;
  if (!matches.length && !damaged) return <Status title={t("empty")} hint={t("emptyHint")} />;
  return (
    <div class="history">
      {damaged && <p role="alert">{t("damaged")}</p>}
      {games.value.map(
        ({ name, t: words, tallies }) =>
          tallies && (
            <Figures
              key={name}
              title={words("title")}
              tallies={tallies}
              matches={matches.filter(({ game }) => game === name)}
            />
          ),
      )}
      {matches.length > 0 && (
        <section class="stack">
          <h2>{t("matches")}</h2>
          <ol class="card history-list">
            {matches.slice(0, rows).map((played) => (
              <MatchRow key={keyOf(played)} played={played} />
            ))}
          </ol>
          {matches.length > rows && <Button onClick={() => setRows(rows + ROWS_AT_ONCE)}>{t("more")}</Button>}
        </section>
      )}
      <Clear />
    </div>
  );
}
