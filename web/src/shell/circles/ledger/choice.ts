import { draft } from "../../../kit/device/drafts";
import { isOneOf, isRecord, isString } from "../../../kit/device/storage";
import type { LedgerQuery, Season, View } from "../../../kit/wire/circle.gen";
import { PERIODS, type Period } from "./dates";

/** The part of a ledger that is on show. */
export interface Chosen {
  game?: string;
  period: Period;
  /** A time inside it, if it is not the present one. For a season, its beginning. */
  at?: string;
}

const isChosen = (value: unknown): value is Chosen =>
  isRecord(value) && isOneOf(PERIODS)(value.period) && [value.game ?? "", value.at ?? ""].every(isString);

/** It outlasts a look at a replay, and a reload. */
export const chosenIn = (circle: string) => draft(`ledger/${circle}`, isChosen);

export const seasonOf = ({ seasons }: View, { period, at }: Chosen): Season | undefined =>
  period === "season" ? (seasons.find(({ from }) => from === at) ?? seasons[seasons.length - 1]) : undefined;

export function queryOf(view: View, chosen: Chosen): LedgerQuery {
  const { game, period, at } = chosen;
  const { from, to } = seasonOf(view, chosen) ?? {};
  return period === "all" || period === "season" ? { game, from, to } : { game, period, at };
}
