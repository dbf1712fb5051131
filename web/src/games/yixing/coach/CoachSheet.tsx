import { Button } from "../../../kit/ui/Button";
import { toast } from "../../../kit/ui/notices";
import { Sheet } from "../../../kit/ui/Sheet";
import type { Choice, Hint } from "../wire.gen";
import { Move, percent, planIn, points } from "./Move";
import { Standing, WantedTiles } from "./Prospect";
import { coachShown } from "./shown";
import { t } from "./texts";

function Option({ choice, best }: { choice: Choice; best: boolean }) {
  return (
    <li data-best={best}>
      <header>
        <Move {...choice} />
        {best && <span class="yx-tag">{t("suggested")}</span>}
        <b>{t("points", { points: points(choice.value) })}</b>
      </header>
      {choice.action !== "win" && (
        <>
          <p>
            <Standing prospect={choice.prospect} />
            {choice.danger > 0 && <small>{t("risk", { chance: percent(choice.danger) })}</small>}
          </p>
          <WantedTiles prospect={choice.prospect} />
        </>
      )}
    </li>
  );
}

function hide() {
  coachShown.value = false;
  toast(t("hidden"));
}

/** Every legal action with its expected value, or out of turn, the hand's prospect in full. */
export function CoachSheet({ hint, quiet, onClose }: { hint?: Hint; quiet: string; onClose(): void }) {
  return (
    <Sheet title={t("coach")} onClose={onClose} footer={<Button onClick={hide}>{t("hide")}</Button>}>
      <div class="yx-advice">
        {!hint && <p>{quiet}</p>}
        {hint?.plan && <strong>{planIn(hint.plan)}</strong>}
        {hint?.choices.length === 0 && (
          <>
            <Standing prospect={hint.prospect} />
            <WantedTiles prospect={hint.prospect} />
          </>
        )}
        {hint?.choices[0] && (
          <ol>
            {hint.choices.map((choice) => (
              <Option key={choice.action} choice={choice} best={choice.action === hint.suggestion} />
            ))}
          </ol>
        )}
        <small>{t("legend")}</small>
      </div>
    </Sheet>
  );
}
