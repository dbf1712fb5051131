import { expect, test } from "vitest";
import type { Ledger } from "../src/kit/wire/circle.gen";
import { dawnOf, dayIn, namePeriod } from "../src/shell/circles/ledger/dates";

const ZONE = "America/New_York";

test.each([
  ["2026-01-10T05:59:00-05:00", "Jan 9, 2026"],
  ["2026-01-10T06:00:00-05:00", "Jan 10, 2026"],
  ["2026-03-08T06:30:00-04:00", "Mar 8, 2026"],
  ["2026-11-01T05:30:00-05:00", "Oct 31, 2026"],
])("%s is in the evening of %s, also when the clocks have changed", (at, day) => {
  expect(dayIn(ZONE, at)).toBe(day);
});

test.each([
  [dawnOf("2026-03-08", ZONE), dawnOf("2026-11-01", ZONE), "Mar 8, 2026 – Oct 31, 2026"],
  ["2026-01-10T01:00:00-05:00", "2026-01-10T03:00:00-05:00", "Jan 9, 2026 – Jan 9, 2026"],
  ["2026-01-10T06:10:00-05:00", "2026-01-10T06:40:00-05:00", "Jan 10, 2026 – Jan 10, 2026"],
  ["2026-01-10T01:00:00-05:00", undefined, "Since Jan 9, 2026"],
])("a season from %s to %s is dated by its evenings", (from, to, dates) => {
  expect(namePeriod("season", { from, to } as Ledger, ZONE)[1]).toBe(dates);
});
