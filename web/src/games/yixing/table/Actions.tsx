import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { soundBlocked } from "../../../kit/device/sound";
import { useSlice, useSliceAfterPaint } from "../../../kit/signals";
import { Icon } from "../../../kit/ui/Icon";
import type { Coaching } from "../coach/useCoach";
import { Claims } from "./Claims";
import { LargeTilesOffer, sizeSettled } from "./LargeTiles";
import type { Model } from "./model";
import { placeAt } from "./places";
import { t } from "./texts";
import { ReadyMark, Waits } from "./Waits";

interface ActionsProps {
  model: Model;
  coach: Coaching;
  /** A replay and an exercise get no asides. */
  inMatch: boolean;
  children: ComponentChildren;
}

/** The waits of the tile that the player is thinking of discarding, or else the hand's own. */
function waitsToShow({ board, lifted, claims, ended }: Model, coach: Coaching) {
  if (ended.value) return undefined;
  const { waits, waits_after: after } = board.value;
  if (!after) return claims.value.length > 0 ? undefined : waits;
  // Beside buttons they would move those, which a mouse on its way there must not do.
  const pointed = claims.value.length === 0 && coach.pointed.value;
  return after[pointed || lifted.value?.tile || ""];
}

/** What the row says when it has nothing else to: that sound is off, what the tags on the hand mean, or an offer. */
function Aside({ model }: { model: Model }) {
  const tagged = useSlice(() => Boolean(model.board.value.waits_after));
  if (soundBlocked.value) {
    return (
      <p class="yx-silent">
        <Icon name="muted" />
        {t("sound_blocked")}
      </p>
    );
  }
  if (tagged) {
    return (
      <p class="yx-legend">
        <ReadyMark />
        {t("ready_legend")}
      </p>
    );
  }
  return sizeSettled.value ? null : <LargeTilesOffer />;
}

/** The row above the hand: a notice, the waits, the buttons of a claim, or else an aside. */
export function Actions({ model, coach, inMatch, children }: ActionsProps) {
  const { legal, board, places } = model;
  const notice = model.notice.value;
  const offering = model.claims.value.length > 0;
  const ended = model.ended.value;
  const waits = useSliceAfterPaint(() => waitsToShow(model, coach));
  const free = inMatch && !notice && !offering && !ended && !waits;
  // Large tiles are offered until the player goes on from a hand.
  useEffect(() => {
    if (!ended || !inMatch) return;
    return () => {
      sizeSettled.value = true;
    };
  }, [ended]);
  return (
    <div class="yx-actions">
      {notice && <p class="yx-notice">{notice}</p>}
      {waits && (!offering || model.again.value) && <Waits waits={waits} />}
      {offering && (
        <Claims
          key={model.prompt.value}
          legal={legal.value}
          suggested={coach.suggested.value}
          offered={
            legal.value.includes("pass") ? board.value.last?.tile : placeAt(places.value, "bottom")?.drawn
          }
          onAnswer={model.answer}
        />
      )}
      {children}
      {free && <Aside model={model} />}
    </div>
  );
}
