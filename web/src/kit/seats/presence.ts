import type { IconName } from "../ui/Icon";
import { PROGRAM } from "../wire/record.gen";
import type { SeatInfo, Snapshot } from "../wire/table.gen";

/** Who plays a seat now, and whether they are here. */
export type Presence = "present" | "away" | "left" | "standIn" | "bot";

export const PRESENCE_ICONS: Record<Presence, IconName> = {
  present: "check",
  away: "moon",
  left: "leave",
  standIn: "bot",
  bot: "bot",
};

export function presenceOf({ bot, left, stand_in, present }: SeatInfo): Presence {
  // A bot that is played from outside can be away, as a person can.
  if (bot && (bot !== PROGRAM || (present && !stand_in))) return "bot";
  if (left) return "left";
  if (stand_in) return "standIn";
  return present ? "present" : "away";
}

/** Whether the viewer hosts the table. */
export const isHost = ({ seat, host }: Snapshot) => seat !== null && seat === host;

/** Whether a person other than the viewer holds a seat. */
export const hasCompany = ({ seat, seats }: Snapshot) => seats.some(({ bot }, at) => !bot && at !== seat);

/** Whether a bot plays the viewer's seat for now. */
export const hasStandIn = ({ seat, seats }: Snapshot) => seat !== null && Boolean(seats[seat]?.stand_in);

/** Whether the viewer must answer, rather than its stand-in. */
export const isAsked = (table: Snapshot) => table.prompt !== null && !hasStandIn(table);

/** How many of the present match's deals have ended. */
export const finishedDeals = ({ deal }: Snapshot) => (deal ? deal.number - (deal.seed ? 0 : 1) : 0);
