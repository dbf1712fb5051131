import { isBoolean, stored } from "../../../kit/device/storage";
import { Button } from "../../../kit/ui/Button";
import { SwitchField } from "../../../kit/ui/controls";
import { toast } from "../../../kit/ui/notices";
import { t } from "./texts";

/** Larger tiles and text. On an upright screen the hand then takes two rows. */
export const largeTiles = stored("large-tiles", false, isBoolean);

/** Set once the player has chosen a size, or has played a hand without choosing. */
export const sizeSettled = stored("large-tiles-offered", false, isBoolean);

function choose(large: boolean) {
  largeTiles.value = large;
  sizeSettled.value = true;
}

/** The setting in the table's menu. */
export function LargeTilesSwitch() {
  return <SwitchField label={t("large")} help={t("large_help")} value={largeTiles.value} onChange={choose} />;
}

/** The same choice, offered beside the hand in a player's first game. */
export function LargeTilesOffer() {
  function accept() {
    choose(true);
    toast(t("large_chosen"));
  }
  return (
    <div class="yx-offer">
      <Button variant="quiet" onClick={accept}>
        {t("large_offer")}
      </Button>
      <Button variant="quiet" onClick={() => choose(false)}>
        {t("large_decline")}
      </Button>
    </div>
  );
}
