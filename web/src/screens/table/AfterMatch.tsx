import type { ChatProps } from "../../chat/state";
import { listOf } from "../../i18n/list";
import { standalone } from "../../transport";
import { LinkButton } from "../../ui/Button";
import type { Snapshot } from "../../wire/table.gen";
import { HomeButton } from "../HomeButton";
import { links } from "../route";
import { AskForSeat } from "./AskForSeat";
import { OrderButton } from "./OrderButton";
import { hasCompany, isHost } from "./presence";
import { t } from "./texts";

export const showTotal = (total: number) =>
  total.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: 2 }).replace("-", "−");

/** Who has asked for a seat, or "". */
export const askingWords = ({ asking = [] }: Snapshot) =>
  asking.length ? t("asking", { names: listOf(asking), count: asking.length }) : "";

/** The running totals and the ways on. The link and the seats stay either way. */
export function AfterMatch({ session, table, names }: ChatProps) {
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
      {isHost(table) ? (
        <div class="after-match-note after-match-orders">
          {standalone ? (
            <LinkButton href={links[hasCompany(table) ? "pass" : "start"](table.game)}>
              {t("change")}
            </LinkButton>
          ) : (
            <OrderButton order={() => session.order("settings", {})}>
              {t(newcomers ? "changeSeats" : "change")}
            </OrderButton>
          )}
          <OrderButton variant="primary" icon="again" order={() => session.orderMatch("start")}>
            {t("again")}
          </OrderButton>
        </div>
      ) : (
        <p class="after-match-note">{waiting}</p>
      )}
      {name && table.seat === null && !standalone && <AskForSeat session={session} table={table} />}
      <HomeButton />
    </>
  );
}
