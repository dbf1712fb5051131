import { flowers } from "../../coach/Prospect";
import { t as table } from "../../table/texts";
import { t } from "../texts";
import type { Row } from "./evenings";

export const multipliersOf = ({ multipliers = [], cap }: Row) => [
  ...multipliers.map(
    ({ name, times }) => `${name === "streak" ? t("streak") : table(`times_${name}`)} ×${times}`,
  ),
  ...(cap ? [`${table("points_cap")} ${cap}`] : []),
];

/** How a hand ended, with all that its payments follow from. */
export function summary(row: Row): string {
  const { winner, by } = row.entry;
  if (winner === "drawn") return table("drawn_hand");
  const parts = [t(`way_${by}`), flowers(row.flowers), ...multipliersOf(row)];
  // No line breaks beside a figure.
  return parts.map((part) => part.replace(/(\d) | (×)/g, "$1\u00a0$2")).join(" · ");
}
