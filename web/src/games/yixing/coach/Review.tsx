import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { isBoolean, stored } from "../../../kit/device/storage";
import type { StudyProps } from "../../../kit/game";
import { Button } from "../../../kit/ui/Button";
import { Choice, SettingSwitch } from "../../../kit/ui/controls";
import { Pending } from "../../../kit/ui/Status";
import { seatToStudy, tryAgain } from "../training/from-replay";
import { PlayOnButton } from "../training/PlayOnButton";
import { DecisionCard } from "./DecisionCard";
import { t } from "./review-texts";
import type { Judged } from "./reviews";
import { useReview } from "./useReview";

const SCOPES = ["this_hand", "whole_match"] as const;
/** It outlasts a move to another of the match's hands. */
const scope = signal<(typeof SCOPES)[number]>("this_hand");
const answersShown = stored("review-answers", false, isBoolean);

function SeatReview({ excerpt, deals, seat, show }: StudyProps & { seat: number }) {
  const review = useReview(excerpt, deals, seat);
  const { ranked, finished, weighed = 0, total } = review;
  const many = deals.length > 1;
  if (review.error) return <Pending load={review} />;
  if (finished < deals.length) {
    const ofHand = total ? t("progress", { weighed, total }) : t("starting");
    return (
      <label class="yx-weighing">
        {many ? t("match_progress", { hand: finished + 1, hands: deals.length }) : ofHand}
        <progress max={deals.length} value={finished + weighed / (total || 1)} />
      </label>
    );
  }

  const mistakes = ranked.filter(({ judgement }) => judgement.mistake);
  const others = ranked.filter(({ judgement }) => !judgement.mistake && judgement.cost > 0);
  const cost = mistakes.reduce((sum, { judgement }) => sum + judgement.cost, 0).toFixed(2);
  const matched = ranked.length - mistakes.length - others.length;
  const list = (decisions: Judged[]) => (
    <ol>
      {decisions.map((decision) => (
        <DecisionCard
          key={`${decision.deal}/${decision.step}`}
          decision={decision}
          numbered={many}
          unspoilt={decision.judgement.mistake && !answersShown.value}
          // The step before the answer is the moment when the choice was open.
          onShow={() => show(decision.step - 1, seat, decision.deal)}
        />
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
      {mistakes.length > 0 && (
        <>
          <Button
            variant="primary"
            icon="target"
            onClick={() => tryAgain(mistakes.flatMap(({ judgement }) => judgement.id ?? []))}
          >
            {t("try_again", { count: mistakes.length })}
          </Button>
          <SettingSwitch label={t("show_answers")} setting={answersShown} />
          {list(mistakes)}
        </>
      )}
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

/** A seat's decisions in one hand or in the whole match, the costliest first. */
export default function Review(props: StudyProps) {
  const [seat, setSeat] = useState(seatToStudy(props));
  useEffect(() => setSeat((reviewed) => props.seat ?? reviewed), [props.seat]);
  const deals = scope.value === "whole_match" ? props.deals : [props.deal];
  return (
    <div class="yx-advice yx-review">
      <Choice
        label={t("whose")}
        value={String(seat)}
        choices={props.names.map((_, at) => String(at))}
        text={(at) => props.names[Number(at)]}
        onChange={(at) => setSeat(Number(at))}
      />
      {props.deals.length > 1 && (
        <Choice
          label={t("scope")}
          value={scope.value}
          choices={SCOPES}
          text={(choice) => t(choice)}
          onChange={(choice) => {
            scope.value = choice;
          }}
        />
      )}
      <SeatReview key={`${deals}/${seat}`} {...props} deals={deals} seat={seat} />
      <PlayOnButton {...props} seat={seat} />
    </div>
  );
}
