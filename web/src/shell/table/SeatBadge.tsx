import type { ReadonlySignal } from "@preact/signals";
import { PRESENCE_ICONS, type Presence, presenceOf } from "../../kit/seats/presence";
import { useSlice } from "../../kit/signals";
import { Icon } from "../../kit/ui/Icon";
import type { Snapshot } from "../../kit/wire/table.gen";
import type { Session } from "../session";
import { Clock } from "./Clock";
import { t } from "./texts";

export function PresenceMark({ presence, words }: { presence: Presence; words: string }) {
  return (
    <span class="seat-presence" data-presence={presence}>
      <Icon name={PRESENCE_ICONS[presence]} />
      {words}
    </span>
  );
}

function marksOf(table: Snapshot, seat: number) {
  const info = table.seats[seat];
  const asked = seat === table.seat ? table.prompt !== null : table.waiting_for.includes(seat);
  return { presence: info && presenceOf(info), timed: asked && table.deadline > 0 && !info?.stand_in };
}

interface SeatBadgeProps {
  session: Session;
  table: ReadonlySignal<Snapshot>;
  seat: number;
}

/** Marks a seat whose player is not playing it, and one whose time is running. Give each seat its own key. */
export function SeatBadge({ session, table, seat }: SeatBadgeProps) {
  const { presence, timed } = useSlice(() => marksOf(table.value, seat));
  if (!presence || presence === "bot") return null;
  return (
    <span class="seat-badge">
      {presence !== "present" && <PresenceMark presence={presence} words={t(`presence.${presence}`)} />}
      {timed && <Clock session={session} table={table.value} />}
    </span>
  );
}
