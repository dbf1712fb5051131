import type { Ledger, Season } from "../../../kit/wire/circle.gen";
import { formatIn } from "../zones";
import { t } from "./texts";

export const PERIODS = ["evening", "week", "month", "season", "all"] as const;
export type Period = (typeof PERIODS)[number];

const HOUR_MS = 60 * 60 * 1000;
/** The hour at which the server begins an evening. */
const DAWN = 6;

const DAY = { year: "numeric", month: "short", day: "numeric" } as const;

export const timeIn = (zone: string, at: string) =>
  formatIn(zone, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }).format(new Date(at));

/** A time as a spreadsheet reads one: 2026-01-31 20:05. */
export const plainTimeIn = (zone: string, at: string | number) =>
  formatIn(zone, { dateStyle: "short", timeStyle: "short" }, "sv").format(new Date(at));

/** The time in UTC that reads as a zone's clocks do, to the minute. */
const wallClock = (zone: string, at: string | number) =>
  Date.parse(`${plainTimeIn(zone, at).replace(" ", "T")}Z`);

/** A time whose date in UTC is that of the evening. It goes by the clocks, which may have changed in the night. */
const eveningOf = (zone: string, at: string | number) => wallClock(zone, at) - DAWN * HOUR_MS;

export const shortDayIn = (zone: string, at: string) =>
  formatIn("UTC", { month: "numeric", day: "numeric" }).format(eveningOf(zone, at));

/** The day on which a time's evening began. */
export const dayIn = (zone: string, at: string | number) => formatIn("UTC", DAY).format(eveningOf(zone, at));

/** Words for a date such as 2026-01-31, or for the evening that begins at a ledger's `from`. */
export const weekdayOf = (at: string, zone = "UTC") =>
  formatIn(zone, { ...DAY, weekday: "short" }).format(new Date(at));

/** When the evening of a date such as 2026-01-31 begins in a zone. */
export function dawnOf(date: string, zone: string) {
  const wanted = Date.parse(date) + DAWN * HOUR_MS;
  const corrected = (guess: number) => guess + wanted - wallClock(zone, guess);
  // Twice, in case the clocks change between the first guess and the answer.
  return new Date(corrected(corrected(wanted))).toISOString();
}

const daysIn = (zone: string, from: string, to: string) =>
  `${dayIn(zone, from)} – ${dayIn(zone, Date.parse(to) - 1)}`;

const isNow = ({ from = "", to = "" }: Ledger) =>
  Date.parse(from) <= Date.now() && Date.now() < Date.parse(to);

/** What a ledger's time is called, and under that its dates if they say more. */
export function namePeriod(
  period: Period,
  ledger: Ledger,
  zone: string,
  season?: Season,
): [name: string, dates?: string] {
  const { from, to } = ledger;
  if (period === "all" || !from) return [t("allTime")];
  if (period === "season" || !to)
    return [season?.name ?? "", to ? daysIn(zone, from, to) : t("since", { date: dayIn(zone, from) })];
  const dates = {
    evening: weekdayOf(from, zone),
    week: daysIn(zone, from, to),
    month: formatIn(zone, { year: "numeric", month: "long" }).format(new Date(from)),
  }[period];
  return isNow(ledger) ? [t(`now.${period}`), dates] : [dates];
}
