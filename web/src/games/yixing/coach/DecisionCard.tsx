import { Icon } from "../../../kit/ui/Icon";
import { TileRun } from "../table/pieces/Tiles";
import { t as table } from "../table/texts";
import { Explanation } from "./Explanation";
import { Move, points } from "./Move";
import { t } from "./review-texts";
import type { Judged } from "./reviews";

interface DecisionProps {
  decision: Judged;
  /** It is one of several deals' decisions. */
  numbered: boolean;
  /** The better move is kept back, to be tried for. */
  unspoilt: boolean;
  onShow(): void;
}

/** One decision. A tap anywhere on it shows that moment. */
export function DecisionCard({
  decision: { judgement, by, deal },
  numbered,
  unspoilt,
  onShow,
}: DecisionProps) {
  const { hand, offered, tiles_left, cost, mistake, chosen } = judgement;
  return (
    <li class="yx-decision" data-mistake={mistake}>
      <header>
        {numbered && <span class="yx-tag">{table("hand", { hand: deal })}</span>}
        <button type="button" onClick={onShow}>
          {t("show", { left: tiles_left })}
          <Icon name="forward" />
        </button>
        <b>{t("cost", { cost: points(-cost) })}</b>
      </header>
      <TileRun tiles={hand} class="yx-then" />
      {offered && (
        <p class="yx-move">
          {t("offered")} <TileRun tiles={[offered]} />
        </p>
      )}
      {by && <p>{t(by)}</p>}
      {unspoilt ? (
        <p class="yx-move">
          <span class="yx-tag">{t("played")}</span> <Move action={chosen.action} />
        </p>
      ) : (
        <Explanation critique={judgement} label={t("played")} />
      )}
    </li>
  );
}
