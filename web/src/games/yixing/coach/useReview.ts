import { useEffect, useState } from "preact/hooks";
import type { StudyProps } from "../../../kit/game";
import { type Judged, review } from "./reviews";

/** A match's reviews last as long as its replay, by seat and deal. */
const kept = new WeakMap<StudyProps["excerpt"], Map<string, Judged[]>>();

/** Reviews one seat's deals in turn, and ranks their decisions by cost. Give each seat and list of deals its own key. */
export function useReview(excerpt: StudyProps["excerpt"], deals: number[], seat: number) {
  const reviews = kept.get(excerpt) ?? new Map<string, Judged[]>();
  kept.set(excerpt, reviews);
  const of = (deal: number) => reviews.get(`${seat}/${deal}`);
  const next = deals.find((deal) => !of(deal));
  const [run, setRun] = useState<{ weighed?: number; total?: number; error?: unknown }>({});
  const failed = run.error !== undefined;
  useEffect(() => {
    if (next === undefined || failed) return;
    excerpt(next)
      .then((record) => review(record, next, seat, (weighed, total) => setRun({ weighed, total })))
      .then(
        (judged) => {
          reviews.set(`${seat}/${next}`, judged);
          setRun({});
        },
        (error) => setRun({ error }),
      );
  }, [next, failed]);
  return {
    ...run,
    ranked: deals.flatMap((deal) => of(deal) ?? []).sort((a, b) => b.judgement.cost - a.judgement.cost),
    finished: deals.filter(of).length,
    retry: () => setRun({}),
  };
}
