import { useState } from "preact/hooks";
import { findGame } from "../../games";
import { showTotal } from "../../kit/i18n/total";
import { Face } from "../../kit/seats/Face";
import { isHost } from "../../kit/seats/presence";
import { isFree } from "../../kit/seats/sit";
import { Icon } from "../../kit/ui/Icon";
import type { SeatInfo, Snapshot } from "../../kit/wire/table.gen";
import { describeBot, seatNames } from "../bots";
import type { SessionProps } from "../props";
import { levelOf } from "../start/choices";
import { SeatSheet } from "./SeatSheet";
import { t } from "./texts";
import "./seat-grid.css";

function standing(table: Snapshot, seat: SeatInfo, at: number): string {
  if (seat.bot) {
    const level = describeBot(levelOf(table.game, seat.bot), findGame(table.game)?.bots);
    // One that joined has a name, and can be away.
    return `${t("bot")} · ${seat.name ? t(seat.present ? "here" : "away") : level}`;
  }
  if (isFree(seat)) return t("free");
  return t(at === table.seat ? "you" : seat.present ? "here" : "away");
}

/** The seats on the felt. The host can tap any, and a guest their own. */
export function SeatGrid({ session, table }: SessionProps) {
  const [open, setOpen] = useState<{ at: number; name: string } | null>(null);
  const names = seatNames(table.seats);
  const taken = table.seats.filter((seat) => !isFree(seat)).length;
  const scored = table.seats.some(({ total }) => total !== 0);
  const mayOpen = (at: number) => isHost(table) || at === table.seat;
  // A sheet about one player must never act on whoever takes their place.
  if (open && !(mayOpen(open.at) && table.seats[open.at]?.name === open.name)) setOpen(null);
  return (
    <section class="felt seat-grid" aria-label={t("players")}>
      <header>
        <h2>{t("seated", { taken, seats: table.seats.length })}</h2>
        {table.spectators > 0 && <small>{t("spectators", { count: table.spectators })}</small>}
      </header>
      <ol>
        {table.seats.map((seat, at) => (
          <li key={at}>
            <button
              type="button"
              class="lobby-seat"
              data-kind={seat.bot ? "bot" : isFree(seat) ? "free" : seat.present ? "here" : "away"}
              data-seat={at}
              data-own={at === table.seat}
              disabled={!mayOpen(at)}
              onClick={() => setOpen({ at, name: seat.name })}
            >
              <span class="lobby-face" aria-hidden="true">
                {isFree(seat) ? <Icon name="plus" /> : <Face seat={at} />}
              </span>
              <span class="lobby-who">
                <b>{names[at]}</b>
                <small>{standing(table, seat, at)}</small>
                {scored && !isFree(seat) && <small>{t("total", { score: showTotal(seat.total) })}</small>}
              </span>
              {at === table.host && <span class="field-badge">{t("host")}</span>}
            </button>
          </li>
        ))}
      </ol>
      {isHost(table) && <small>{t("seatHint")}</small>}
      {open && <SeatSheet session={session} table={table} at={open.at} onClose={() => setOpen(null)} />}
    </section>
  );
}
