import { spacedCode } from "../../kit/links/address";
import { Face } from "../../kit/seats/Face";
import { presenceOf } from "../../kit/seats/presence";
import { isFree } from "../../kit/seats/sit";
import { useLasting } from "../../kit/ui/useLasting";
import { askingWords } from "../table/AskForSeat";
import { Clock } from "../table/Clock";
import { t as frame } from "../table/texts";
import type { Showing } from "./props";
import { t } from "./texts";

const MOST_AWAITED = 8;
/** More names than this would be cut short, so their faces stand for them. */
const MOST_NAMED = 4;
/** Most reconnections are over before this. */
const GRACE_MS = 1500;

/** The people who must answer, and the bots only once no person must. */
function Awaited({ table, names, session }: Showing) {
  const people = table.waiting_for.filter((seat) => !table.seats[seat]?.bot && !table.seats[seat]?.stand_in);
  const awaited = people.length ? people : table.waiting_for;
  if (awaited.length === 0) return null;
  return (
    <div class="stage-awaited">
      <span>{t("awaited")}</span>
      <ul>
        {awaited.slice(0, MOST_AWAITED).map((seat) => {
          const info = table.seats[seat];
          const away = info && presenceOf(info) === "away";
          return (
            <li key={seat} data-away={away}>
              <Face seat={seat} />
              <bdi class={awaited.length > MOST_NAMED ? "visually-hidden" : undefined}>{names[seat]}</bdi>
              {away && awaited.length <= 3 && <small>{frame("presence.away")}</small>}
            </li>
          );
        })}
      </ul>
      {awaited.length > MOST_AWAITED && t("more", { number: awaited.length - MOST_AWAITED })}
      {people.length > 0 && table.deadline > 0 && <Clock session={session} table={table} />}
    </div>
  );
}

/** What a table that is not in play waits for. */
function nextStep({ table, names }: Showing) {
  const name = names[table.host ?? -1];
  const free = table.seats.filter(isFree).length;
  if (table.status === "over") return name ? t("hostChooses", { name }) : "";
  if (!name) return t("firstHosts");
  return free ? t("freeSeats", { count: free }) : t("hostStarts", { name });
}

/** The strip under every scene: who or what is awaited, and the table's code. */
export function Foot({ withCode, ...showing }: Showing & { withCode: boolean }) {
  const { table, session } = showing;
  const down = useLasting(!session.live.value, GRACE_MS);
  const words = down ? frame("reconnecting") : table.status !== "playing" && nextStep(showing);
  return (
    <footer class="stage-foot" data-down={down}>
      {words ? <p role="status">{words}</p> : <Awaited {...showing} />}
      {withCode ? (
        <p class="stage-aside">
          {t("code")} <b lang="en">{spacedCode(table.code)}</b>
        </p>
      ) : (
        <p class="stage-aside">{askingWords(table)}</p>
      )}
    </footer>
  );
}
