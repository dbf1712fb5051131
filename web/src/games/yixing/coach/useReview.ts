import { useEffect, useState } from "preact/hooks";
import { transport } from "../../../kit/transport";
import type { Decision, Record as MatchRecord } from "../../../kit/wire/record.gen";
import type { Critique } from "../wire.gen";

export type Judged = Decision & { judgement: Critique };

interface Progress {
  decisions: Decision[];
  /** Unknown until the first reply. */
  total?: number;
  error?: unknown;
}

/** Fetches one seat's review a few decisions at a time. Give each seat and deal its own key. */
export function useReview(record: MatchRecord, deal: number, seat: number) {
  const [{ decisions, total, error }, setProgress] = useState<Progress>({ decisions: [] });
  const done = total !== undefined && decisions.length >= total;
  useEffect(() => {
    if (done || error) return;
    transport.study("review", record, { deal, seat, skip: decisions.length }).then(
      (run) => setProgress({ decisions: [...decisions, ...run.decisions], total: run.total }),
      (error) => setProgress({ decisions, total, error }),
    );
  }, [decisions, error]);
  const judged = decisions.filter((decision): decision is Judged => Boolean(decision.judgement));
  return {
    ranked: judged.sort((a, b) => b.judgement.cost - a.judgement.cost),
    weighed: decisions.length,
    total,
    done,
    error,
    retry: () => setProgress({ decisions, total }),
  };
}
