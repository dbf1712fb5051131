import { transport } from "../../../kit/transport";
import type { Decision, Record as MatchRecord } from "../../../kit/wire/record.gen";
import type { Critique } from "../wire.gen";

export type Judged = Decision & { deal: number; judgement: Critique };

/** One seat's review of one deal. It comes a few decisions at a time, and `onRun` hears how many have. */
export async function review(
  record: MatchRecord,
  deal: number,
  seat: number,
  onRun?: (weighed: number, total: number) => void,
): Promise<Judged[]> {
  const decisions: Decision[] = [];
  for (let total = 1; decisions.length < total; onRun?.(decisions.length, total)) {
    const run = await transport.study("review", record, { deal, seat, skip: decisions.length });
    decisions.push(...run.decisions);
    total = run.total;
  }
  return decisions.flatMap(({ judgement, ...decision }) =>
    judgement ? { ...decision, deal, judgement: judgement as Critique } : [],
  );
}
