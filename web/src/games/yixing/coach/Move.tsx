import { claimsIn } from "../table/claim-actions";
import { TileRun } from "../table/pieces/Tiles";
import { t as table } from "../table/texts";
import { tilesOf } from "../tiles/notation";
import type { Choice, Hint } from "../wire.gen";
import { t } from "./texts";
import "./advice.css";

export const points = (value: number) =>
  `${value < 0 ? "−" : value > 0 ? "+" : ""}${Math.abs(value).toFixed(2)}`;

export const percent = (chance: number) => `${(100 * chance).toFixed(1)}%`;

/** What a surprising suggestion plays for. */
export function planIn(plan: NonNullable<Hint["plan"]>) {
  if (plan === "concealed" || plan === "minimum" || plan === "flowers" || plan === "safer")
    return t(`plan_${plan}`);
  return t("plan_pattern", { pattern: table(`item_${plan}`) });
}

/** An action as a word and its tiles, with the discard that follows a claim. */
export function Move({ action, then }: Pick<Choice, "action"> & { then?: string }) {
  const [claim] = claimsIn([action]);
  const tiles = tilesOf(action);
  return (
    <span class="yx-move">
      <span>
        {claim ? table(`claim_${claim.verb}`) : t("discard")} {tiles.length > 0 && <TileRun tiles={tiles} />}
      </span>{" "}
      {then && (
        <span>
          {t("follow")} <TileRun tiles={[then]} />
        </span>
      )}
    </span>
  );
}
