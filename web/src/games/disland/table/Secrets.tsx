import { IconButton } from "../../../kit/ui/Button";
import { SettingSwitch } from "../../../kit/ui/controls";
import { Icon } from "../../../kit/ui/Icon";
import { Sheet } from "../../../kit/ui/Sheet";
import { Card } from "../pieces/Card";
import { nameOf, textOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import { secretsHidden } from "../settings";
import type { Board, PlayerBoard, Reckoning } from "../wire.gen";
import { goalTally, hasGoal } from "./goals";
import { t } from "./texts";
import { Heart } from "./Vitals";

interface OwnProps {
  own: PlayerBoard;
  progress: Reckoning;
  board: Board;
}

/** The lives that would be paid, which are never more than the player has. */
const costOf = ({ lives, lives_left }: Reckoning) => lives - lives_left;

function Veiled({ label }: { label: string }) {
  return (
    <>
      <Icon name="eye" />
      <span>
        <b>{label}</b>
        <small>{t("tap_to_see")}</small>
      </span>
    </>
  );
}

function Weapon({ progress, board }: OwnProps) {
  const { weapon, dealt, quota, goal } = progress;
  const cost = costOf(progress);
  return (
    <>
      <PieceIcon name={weapon} />
      <span>
        <b>{nameOf(weapon)}</b>
        <small>
          {t("quota")} {dealt}/{quota}
          {hasGoal(weapon, board) && ` · ${t("goal")} ${goalTally(goal)}`}
        </small>
        {hasGoal(weapon, board) && <small class="di-card-text">{textOf(weapon, board)}</small>}
      </span>
      {cost > 0 && (
        <em role="img" aria-label={t("cost", { count: cost })}>
          {t("owed", { count: cost })}
          <Heart />
        </em>
      )}
    </>
  );
}

function Mutation({ own: { mutation, used }, board }: OwnProps) {
  return (
    <>
      <PieceIcon name={mutation || used} />
      <span>
        <b>{nameOf(mutation || used)}</b>
        {mutation && <small class="di-card-text">{textOf(mutation, board)}</small>}
        <small data-brief={mutation !== ""}>{t(mutation ? "tap_to_read" : "spent")}</small>
      </span>
    </>
  );
}

/** The viewer's weapon and mutation card at a glance. `onTalk` is for a viewer with allies. */
export function Secrets({ onOpen, onTalk, ...own }: OwnProps & { onOpen(): void; onTalk?(): void }) {
  const hidden = secretsHidden.value;
  return (
    <div class="di-secrets">
      <button type="button" data-secret="weapon" aria-haspopup="dialog" onClick={onOpen}>
        {hidden ? <Veiled label={t("weapon")} /> : <Weapon {...own} />}
      </button>
      <button
        type="button"
        data-secret="mutation"
        data-spent={!own.own.mutation}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        {hidden ? <Veiled label={t("mutation")} /> : <Mutation {...own} />}
      </button>
      {onTalk && <IconButton icon="people" label={t("talk")} onClick={onTalk} />}
    </div>
  );
}

export function SecretsSheet({ own, progress, board, onClose }: OwnProps & { onClose(): void }) {
  const { weapon, quota, dealt, goal } = progress;
  const mutation = own.mutation || own.used;
  const cost = costOf(progress);
  return (
    <Sheet title={t("secrets")} class="di-sheet" onClose={onClose}>
      <section class="di-secret">
        <Card card={weapon} points={quota} />
        <div>
          <h3>{t("quota")}</h3>
          <p>{t("quota_long", { quota, dealt })}</p>
          <progress max={quota} value={dealt} aria-label={t("quota")} />
          {hasGoal(weapon, board) && (
            <>
              <h3>
                {t("goal")} {goalTally(goal)}
              </h3>
              <p>{textOf(weapon, board)}</p>
            </>
          )}
        </div>
      </section>
      <p class="di-cost">{cost ? t("cost", { count: cost }) : t("cost_none")}</p>
      <section class="di-secret">
        <Card card={mutation} />
        <div>
          <h3>{own.mutation ? t("mutation") : t("spent")}</h3>
          <p>{textOf(mutation, board)}</p>
        </div>
      </section>
      <SettingSwitch label={t("hide")} help={t("hide_help")} setting={secretsHidden} />
    </Sheet>
  );
}
