import { useState } from "preact/hooks";
import { soundBlocked } from "../../../kit/device/sound";
import { useSlice, useSliceAfterPaint } from "../../../kit/signals";
import { Icon } from "../../../kit/ui/Icon";
import { useSize } from "../../../kit/ui/useSize";
import { sizeSettled } from "../table/LargeTiles";
import type { Model } from "../table/model";
import type { Hint } from "../wire.gen";
import { CoachSheet } from "./CoachSheet";
import { Move, planIn } from "./Move";
import { Standing, WantedTiles } from "./Prospect";
import { t } from "./texts";
import type { Coaching } from "./useCoach";
import "./coach.css";

/** Beside a claim's buttons the strip gets what is left, and shows only what fits whole in that many pixels. */
const ROOMS = [
  [400, "line"],
  [290, "stacked"],
  [150, "move"],
  [76, "name"],
  [0, "none"],
] as const;

interface StripProps {
  hint: Hint | undefined;
  failed: boolean;
  /** The tile that the player is thinking of discarding. */
  tile: string | undefined;
  /** The hand has ended. The strip keeps its place, so that nothing moves. */
  idle: boolean;
  /** The row of buttons is empty, and the strip may spread over it. */
  roomy: boolean;
}

function Strip({ hint, failed, tile, idle, roomy }: StripProps) {
  const [open, setOpen] = useState(false);
  if (idle && open) setOpen(false);
  const choiceOf = (action?: string) => hint?.choices.find((choice) => choice.action === action);
  const choice = choiceOf(`discard ${tile}`) ?? choiceOf(hint?.suggestion);
  const action = choice?.action ?? hint?.suggestion;
  const prospect = action === "win" ? undefined : (choice ?? hint)?.prospect;
  const plan = hint?.plan && action === hint.suggestion ? planIn(hint.plan) : undefined;
  const [ref, { width }] = useSize();
  const room = ROOMS.find(([least]) => width >= least)?.[1];
  const quiet = failed ? t("unavailable") : t("coach");
  return (
    <div ref={ref} class="yx-coach" data-room={room} data-idle={idle} data-roomy={roomy}>
      <button type="button" aria-haspopup="dialog" title={t("open")} onClick={() => setOpen(true)}>
        <span class="yx-coach-line">
          {!hint && quiet}
          {hint && <span class="yx-coach-name">{t("coach")}</span>}
          {action && (
            <span class="yx-coach-move" data-best={action === hint?.suggestion}>
              <Move action={action} then={choice?.then} />
            </span>
          )}
          {prospect && <Standing prospect={prospect} plan={plan} />}
        </span>
        {prospect && <WantedTiles prospect={prospect} />}
        <Icon name="forward" />
      </button>
      {open && (
        <CoachSheet hint={hint} quiet={failed ? quiet : t("thinking")} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}

/** The strip above the hand: what the suggested move or the selected discard leaves. It follows a tap by a moment. */
export function Coach({ model, coach }: { model: Model; coach: Coaching }) {
  const showsWaits = useSlice(() => Boolean(model.board.value.waits ?? model.board.value.waits_after));
  const isRoomy = () =>
    !model.notice.value && model.claims.value.length === 0 && !soundBlocked.value && sizeSettled.value;
  const strip = useSliceAfterPaint(() => ({
    hint: coach.hint.value,
    failed: coach.failed.value,
    tile: coach.pointed.value || model.lifted.value?.tile,
    idle: model.ended.value,
    roomy: isRoomy(),
  }));
  // It makes way for the buttons at once.
  return <Strip {...strip} roomy={strip.roomy && isRoomy() && !showsWaits} />;
}
