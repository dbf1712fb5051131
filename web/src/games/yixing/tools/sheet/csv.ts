import { csv } from "../../../../kit/device/csv";
import { fileStamp } from "../../../../kit/device/download";
import { t as table } from "../../table/texts";
import { t } from "../texts";
import { SEATS } from "./entry";
import { type Evening, type Row, runningTotals } from "./evenings";
import { multipliersOf } from "./words";

function story({ entry: { winner, by, from, method, draft }, flowers }: Row, names: string[]) {
  if (typeof winner !== "number") return ["", table("drawn_hand"), "", "", ""];
  const sets = draft.melds.map(({ kind, tiles }) => `${table(`set_${kind}`)} ${tiles}`);
  const giver = by === "self" || from === null ? "" : names[from];
  return [
    names[winner],
    t(`way_${by}`),
    giver,
    flowers,
    method === "tiles" ? [draft.hand, ...sets].join(", ") : "",
  ];
}

export function csvOf(evening: Evening): string {
  const { names, rows } = evening;
  const totals = SEATS.map((seat) => runningTotals(evening, seat));
  const heads = [
    t("hand_number"),
    table("dealer"),
    t("streak"),
    t("winner"),
    t("way"),
    t("paid_by"),
    t("counted"),
    t("rack"),
  ];
  const lines = [
    [...heads, ...names, ...names.map((name) => t("total_of", { name })), t("multipliers")],
    ...rows.map((row, at) => [
      ...[at + 1, names[row.dealer], row.streak, ...story(row, names)],
      ...row.payments,
      ...totals.map((seat) => seat[at + 1]),
      multipliersOf(row).join(", "),
    ]),
  ];
  return csv(lines);
}

export const csvName = ({ began }: Evening) => `yixing-${fileStamp(began)}.csv`;
