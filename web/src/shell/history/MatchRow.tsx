import { findGame, titleOf } from "../../games";
import { dateOf } from "../../kit/i18n/date";
import { listOf } from "../../kit/i18n/list";
import { showTotal } from "../../kit/i18n/total";
import { links } from "../../kit/links/route";
import { Icon } from "../../kit/ui/Icon";
import { seatNames } from "../bots";
import type { Played } from "./store";
import { t } from "./texts";

/** Equal scores share a place. Nobody has one unless the match was played out and somebody led. */
function placeOf({ state, scores, seat }: Played) {
  const own = scores[seat] ?? 0;
  if (state !== "finished" || scores.every((score) => score === own)) return undefined;
  return 1 + scores.filter((score) => score > own).length;
}

function standing(played: Played) {
  const { state, gone, scores } = played;
  const place = placeOf(played);
  if (place) return t("place", { place, count: scores.length });
  if (state === "playing") return t(gone ? "unfinished" : "playing");
  return t(state === "finished" ? "tied" : "abandoned");
}

export function MatchRow({ played }: { played: Played }) {
  const { table, match, game, at, seat, players, state, scores } = played;
  const gone = played.gone || !findGame(game);
  const others = seatNames(players).filter((_, each) => each !== seat);
  const place = placeOf(played);
  const playing = state === "playing";
  const href = playing ? links.table(table) : links.replay(table, match, { seat });
  return (
    <li>
      <a class="history-match" href={gone ? undefined : href}>
        <span class="history-place" data-place={place} aria-hidden="true">
          {place ?? <Icon name={playing ? "play" : state === "abandoned" ? "flag" : "minus"} />}
        </span>
        <span class="history-what">
          <strong>{titleOf(game)}</strong>
          <span>{standing(played)}</span>
          {others.length > 0 && <small>{t("with", { names: listOf(others) })}</small>}
          <small>
            <time dateTime={new Date(at).toISOString()}>{dateOf(at)}</time>
          </small>
        </span>
        <span class="history-end">
          {state !== "abandoned" && <b>{showTotal(scores[seat] ?? 0)}</b>}
          <small>{t(gone ? "gone" : playing ? "resume" : "replay")}</small>
        </span>
      </a>
    </li>
  );
}
