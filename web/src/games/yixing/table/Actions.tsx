import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { soundBlocked } from "../../../kit/device/sound";
import { Icon } from "../../../kit/ui/Icon";
import { Claims } from "./Claims";
import type { Model } from "./model";
import { placeAt } from "./places";
import { t } from "./texts";

interface ActionsProps {
  model: Model;
  /** The coach's choice. */
  suggested: ReadonlySignal<string | undefined>;
  replaying: boolean;
  children: ComponentChildren;
}

/** The row above the hand: a notice, the buttons of a claim, or word that sound is off. */
export function Actions({ model, suggested, replaying, children }: ActionsProps) {
  const { legal, board, places } = model;
  const notice = model.notice.value;
  const offering = model.claims.value.length > 0;
  return (
    <div class="yx-actions">
      {notice && <p class="yx-notice">{notice}</p>}
      {offering && (
        <Claims
          key={model.prompt.value}
          legal={legal.value}
          suggested={suggested.value}
          offered={
            legal.value.includes("pass") ? board.value.last?.tile : placeAt(places.value, "bottom")?.drawn
          }
          onAnswer={model.answer}
        />
      )}
      {children}
      {soundBlocked.value && !replaying && !notice && !offering && !model.ended.value && (
        <p class="yx-silent">
          <Icon name="muted" />
          {t("sound_blocked")}
        </p>
      )}
    </div>
  );
}
