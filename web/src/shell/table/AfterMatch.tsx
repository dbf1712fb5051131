import { circleAt } from "../../kit/device/circles";
import { showTotal } from "../../kit/i18n/total";
import { HomeButton } from "../../kit/links/HomeButton";
import { links } from "../../kit/links/route";
import { hasCompany, isHost } from "../../kit/seats/presence";
import { standalone } from "../../kit/transport";
import { LinkButton } from "../../kit/ui/Button";
import { TaskButton } from "../../kit/ui/TaskButton";
import { CircleButton } from "../door/membership";
import type { NamedSessionProps } from "../props";
import { AskForSeat, askingWords } from "./AskForSeat";
import { t } from "./texts";

/** The running totals and the ways on. The link and the seats stay either way. */
export function AfterMatch({ session, table, names }: NamedSessionProps) {
  const ranked = table.seats.map(({ total }, seat) => ({ total, seat })).sort((a, b) => b.total - a.total);
  const name = names[table.host ?? -1];
  const waiting = name
    ? t(table.seat === null ? "spectatorWaits" : "hostDecides", { name })
    : t("botsFinished");
  const asking = table.seat !== null && askingWords(table);
  const newcomers = isHost(table) && !standalone && (table.spectators > 0 || asking);
  return (
    <>
      {table.match > 1 && (
        <p class="after-match-note after-match-totals">
          <span>{t("totals")}</span>
          {ranked.map(({ seat, total }) => (
            <span key={seat}>
              <bdi>{names[seat]}</bdi> <b>{showTotal(total)}</b>
            </span>
          ))}
        </p>
      )}
      {(asking || newcomers) && (
        <p class="after-match-note" role="status">
          {asking || t("newcomers", { count: table.spectators })}
        </p>
      )}
      {circleAt(session.place.id) ? <CircleButton table={session.place.id} /> : <HomeButton />}
      {isHost(table) ? (
        <div class="after-match-orders">
          {standalone ? (
            <LinkButton href={links[hasCompany(table) ? "pass" : "start"](table.game)}>
              {t("change")}
            </LinkButton>
          ) : (
            <TaskButton task={() => session.order("settings", {})}>
              {t(newcomers ? "changeSeats" : "change")}
            </TaskButton>
          )}
          <TaskButton variant="primary" icon="again" task={() => session.orderMatch("start")}>
            {t("again")}
          </TaskButton>
        </div>
      ) : (
        <p class="after-match-note">{waiting}</p>
      )}
      {name && table.seat === null && !standalone && !table.locked && (
        <AskForSeat session={session} table={table} />
      )}
    </>
  );
}
