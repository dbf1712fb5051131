import type { Ledger, Match, Total } from "../../../kit/wire/circle.gen";
import { seatNames } from "../../bots";
import { shownName } from "../words";
import { t } from "./texts";

/** The name to show for each of a match's players. */
export const namesIn = ({ players }: Match) =>
  seatNames(players.map(({ member, name, bot }) => ({ name: member ? shownName(name) : name, bot })));

/** Who added a match by hand, and who voided it. */
export const notesOn = ({ added_by, voided_by }: Match) => [
  ...(added_by ? [t("sheetBy", { name: shownName(added_by) })] : []),
  ...(voided_by ? [t("voidedBy", { name: shownName(voided_by) })] : []),
];

export const totalOf = ({ totals }: Ledger, id: string) => totals.find(({ member }) => member === id);

/** Those with equal points share a place. */
export const placeOf = (totals: Total[], { points }: Total) =>
  totals.findIndex((each) => each.points === points) + 1;
