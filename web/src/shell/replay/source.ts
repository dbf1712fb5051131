import { finishedDeals } from "../../kit/seats/presence";
import { transport } from "../../kit/transport";
import type { Record as MatchRecord } from "../../kit/wire/record.gen";

/** The finished deals of a match, at a table or in a file. */
export interface Source {
  /** The whole match, or while that goes on, its first deal. */
  record: MatchRecord;
  /** The match goes on, so `record` is not all of it. */
  partial: boolean;
  deals: number[];
  /** A record that holds one deal alone, which is all that need be sent to replay it. */
  excerpt(deal: number): Promise<MatchRecord>;
  /** Why a file was not checked whole: it has an earlier revision of the rules, or takes the server too long. */
  unchecked?: "older" | "too_long";
}

export function sourceOf(record: MatchRecord): Source {
  return {
    record,
    partial: false,
    deals: record.deals.map(({ number }) => number),
    excerpt: async (deal) => ({ ...record, deals: record.deals.filter(({ number }) => number === deal) }),
  };
}

export async function sourceAt(id: string, match?: number): Promise<Source> {
  const table = await transport.snapshot({ id });
  const number = match ?? table.match;
  if (number !== table.match || table.status !== "playing")
    return sourceOf(await transport.record(id, match));
  const record = await transport.record(id, number, 1);
  return {
    record,
    partial: true,
    deals: Array.from({ length: Math.max(finishedDeals(table), 1) }, (_, index) => index + 1),
    excerpt: async (deal) => (deal === 1 ? record : transport.record(id, number, deal)),
  };
}
