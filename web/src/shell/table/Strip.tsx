import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listOf } from "../../kit/i18n/list";
import { hasStandIn, isHost, presenceOf } from "../../kit/seats/presence";
import { standalone } from "../../kit/transport";
import { Icon, type IconName } from "../../kit/ui/Icon";
import { TaskButton } from "../../kit/ui/TaskButton";
import { useAnnounced } from "../../kit/ui/useAnnounced";
import type { Snapshot } from "../../kit/wire/table.gen";
import type { NamedSessionProps } from "../props";
import { t } from "./texts";

/** A reload, or a glance at another app, is over before this. */
const AWAY_GRACE_MS = 2500;

/** The other people who have been away for a moment, with no bot in their place. */
function useAbsent({ seats, seat: own, status }: Snapshot): number[] {
  const away = seats.flatMap((info, seat) => (seat !== own && presenceOf(info) === "away" ? [seat] : []));
  const [settled, setSettled] = useState<number[]>([]);
  useEffect(() => {
    setSettled((before) => before.filter((seat) => away.includes(seat)));
    const timer = setTimeout(() => setSettled(away), AWAY_GRACE_MS);
    return () => clearTimeout(timer);
  }, [away.join()]);
  return status === "playing" ? away.filter((seat) => settled.includes(seat)) : [];
}

function Note({ icon, text, children }: { icon: IconName; text: string; children?: ComponentChildren }) {
  useAnnounced(text);
  return (
    <aside class="table-strip" data-icon={icon}>
      <Icon name={icon} />
      <p>{text}</p>
      {children}
    </aside>
  );
}

/** The one thing that the viewer most needs to know about the people at the table. */
export function Strip({ session, table, names }: NamedSessionProps) {
  const absent = useAbsent(table);
  const own = table.seat;
  if (own !== null && hasStandIn(table)) {
    return (
      <Note icon="bot" text={t("botPlaysForYou")}>
        <TaskButton variant="primary" task={() => session.standIn([own], false)}>
          {t("takeBack")}
        </TaskButton>
      </Note>
    );
  }
  if (absent.length) {
    // During a secret moment nobody is awaited, so this names all who are away, asked or not.
    const awaited = absent.filter((seat) => table.waiting_for.includes(seat));
    const seats = awaited.length ? awaited : absent;
    const who = { names: listOf(seats.map((seat) => names[seat] ?? "")), count: seats.length };
    return (
      <Note icon="moon" text={t(awaited.length ? "awaited" : "away", who)}>
        {isHost(table) && (
          <TaskButton task={() => session.standIn(seats, true)}>{t("letBotStandIn")}</TaskButton>
        )}
      </Note>
    );
  }
  if (own !== null) return null;
  return (
    <Note icon="eye" text={t("youWatch", { count: Math.max(1, table.spectators) })}>
      {table.host !== null && table.status === "playing" && !standalone && <small>{t("seatLater")}</small>}
    </Note>
  );
}
