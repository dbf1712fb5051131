import { useEffect } from "preact/hooks";
import { explain } from "../kit/i18n/errors";
import { t } from "../kit/seats/sit-texts";
import { standalone } from "../kit/transport";
import { engineStopped, startEngine } from "../kit/transport/local/engine";
import { cannotSaveTables } from "../kit/transport/local/entries";
import { toast } from "../kit/ui/notices";

/**
 * Where tables run in the browser: starts the rules after the first paint, and reports their troubles.
 * Returns why they stopped, if they have.
 */
export function useEngine() {
  useEffect(() => {
    if (!standalone) return;
    startEngine().catch((error) => toast(...explain(error)));
    return cannotSaveTables.subscribe((failed) => failed && toast(t("cannotSave")));
  }, []);
  return standalone ? engineStopped.value : null;
}
