import { useEffect, useState } from "preact/hooks";
import type { StudyProps } from "../../../kit/game";
import { Choice } from "../../../kit/ui/controls";
import { Pending } from "../../../kit/ui/Status";
import { DecisionCard } from "./DecisionCard";
import { t } from "./review-texts";
import { type Judged, useReview } from "./useReview";
import "./review.css";

function SeatReview({ record, deal, seat, show }: StudyProps & { seat: number }) {
  const review = useReview(record, deal, seat);
  const { ranked, weighed, total } = review;
  if (review.error) return <Pending load={review} />;
  if (!review.done)
    return (
      <label class="yx-weighing">
        {total ? t("progress", { weighed, total }) : t("starting")}
        <progress max={total || 1} value={weighed} />
      </label>
    );

  const mistakes = ranked.filter(({ judgement }) => judgement.mistake);
  const others = ranked.filter(({ judgement }) => !judgement.mistake && judgement.cost > 0);
  const cost = mistakes.reduce((sum, { judgement }) => sum + judgement.cost, 0).toFixed(2);
  const matched = ranked.length - mistakes.length - others.length;
  const list = (decisions: Judged[]) => (
    <ol>
      {decisions.map((decision) => (
        // The step before the answer is the moment when the choice was open.
        <DecisionCard key={decision.step} decision={decision} onShow={() => show(decision.step - 1, seat)} />
      ))}
    </ol>
  );
  if (ranked.length === 0) return <p role="status">{t("nothing")}</p>;
  return (
    <>
      <div class="yx-verdict" role="status">
        <h3>{mistakes.length ? t("mistakes", { count: mistakes.length, cost }) : t("clean")}</h3>
        <p>{t("matched", { matched, total: ranked.length })}</p>
      </div>
      {mistakes.length > 0 && list(mistakes)}
      {others.length > 0 && (
        <details>
          <summary>{t("others", { others: others.length })}</summary>
          {list(others)}
        </details>
      )}
      <small>{t("method")}</small>
    </>
  );
}

/** A seat's decisions in one hand, the costliest first. */
export default function Review(props: StudyProps) {
  const firstPerson = props.record.players.findIndex(({ bot }) => !bot);
  const [seat, setSeat] = useState(props.seat ?? Math.max(0, firstPerson));
  useEffect(() => setSeat((reviewed) => props.seat ?? reviewed), [props.seat]);
  return (
    <div class="yx-advice yx-review">
      <Choice
        label={t("whose")}
        value={String(seat)}
        choices={props.names.map((_, at) => String(at))}
        text={(at) => props.names[Number(at)]}
        onChange={(at) => setSeat(Number(at))}
      />
      <SeatReview key={`${props.record.deals[0]?.hash}/${seat}`} {...props} seat={seat} />
    </div>
  );
}
