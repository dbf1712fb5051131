import { useEffect, useState } from "preact/hooks";
import type { OwnDeal } from "../../../kit/game";
import { transport } from "../../../kit/transport";
import { Refusal } from "../../../kit/transport/transport";
import { type Judged, review } from "../coach/reviews";
import { cleared, hands, isDamaged, latestFirst, mistakes, type Reviewed } from "./store";

/** Only so many of the latest hands are looked at. */
const MOST_HANDS = 300;

export const keyOf = ({ table, match, deal }: OwnDeal) => `${table}/${match}/${deal}`;

/** The player's own decisions in a deal: none if its record is gone. */
async function decisionsIn({ table, match, deal, seat }: OwnDeal): Promise<Judged[]> {
  try {
    const judged = await review(await transport.record(table, match, deal), deal, seat);
    return judged.filter(({ by }) => !by);
  } catch (error) {
    if (error instanceof Refusal && (error.final || /_record$|^(members_only|bad_token)$/.test(error.code)))
      return [];
    throw error;
  }
}

function keep(own: OwnDeal, decisions: Judged[]) {
  const hand: Reviewed = { key: keyOf(own), at: own.at + own.deal, decisions: decisions.length, lost: {} };
  const judgements = decisions.map(({ judgement }) => judgement);
  for (const { theme, loss } of judgements)
    hand.lost[theme] = Number(((hand.lost[theme] ?? 0) + loss).toFixed(2));
  const made = judgements.flatMap(({ mistake, id, cost }) => (mistake && id ? { id, cost, due: 0 } : []));
  mistakes.change((list) => [...made.filter(({ id }) => !list.some((old) => old.id === id)), ...list]);
  hands.change((list) => latestFirst([hand, ...list.filter(({ key }) => key !== hand.key)]));
}

/** Reviews the finished hands that the training has not seen, the oldest first, for as long as its screen is open. */
export function useHistoryReview(played: () => Promise<OwnDeal[]>) {
  const [progress, setProgress] = useState<{ done: number; total: number; error?: unknown }>({
    done: 0,
    total: 0,
  });
  const [attempt, retry] = useState({});
  const damaged = isDamaged();
  useEffect(() => {
    let wanted = true;
    async function goOver() {
      const latest = (await played()).slice(0, MOST_HANDS);
      const seen = new Set([...cleared.items.peek(), ...hands.items.peek().map(({ key }) => key)]);
      const fresh = latest.filter((own) => !seen.has(keyOf(own))).reverse();
      for (const [done, own] of fresh.entries()) {
        setProgress({ done, total: fresh.length });
        const decisions = await decisionsIn(own);
        if (!wanted) return;
        keep(own, decisions);
      }
      setProgress({ done: 0, total: 0 });
    }
    goOver().catch((error) => wanted && setProgress({ done: 0, total: 0, error }));
    return () => {
      wanted = false;
    };
  }, [attempt, damaged, cleared.items.value]);
  return { ...progress, retry: () => retry({}) };
}
