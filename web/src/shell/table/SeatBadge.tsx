import { PRESENCE_ICONS, type Presence, presenceOf } from "../../kit/seats/presence";
import { Icon } from "../../kit/ui/Icon";
import { Clock, type ClockProps } from "./Clock";
import { t } from "./texts";

export function PresenceMark({ presence, words }: { presence: Presence; words: string }) {
  return (
    <span class="seat-presence" data-presence={presence}>
      <Icon name={PRESENCE_ICONS[presence]} />
      {words}
    </span>
  );
}

/** Marks a seat whose player is not playing it, and one whose time is running. */
export function SeatBadge({ session, table, seat }: ClockProps & { seat: number }) {
  const info = table.seats[seat];
  const presence = info && presenceOf(info);
  if (!presence || presence === "bot") return null;
  const asked = seat === table.seat ? table.prompt !== null : table.waiting_for.includes(seat);
  return (
    <span class="seat-badge">
      {presence !== "present" && <PresenceMark presence={presence} words={t(`presence.${presence}`)} />}
      {asked && table.deadline > 0 && !info.stand_in && <Clock session={session} table={table} />}
    </span>
  );
}
