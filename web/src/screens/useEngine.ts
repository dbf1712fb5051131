import { useEffect } from "preact/hooks";
import { explain } from "../i18n/errors";
import { standalone } from "../transport";
import { engineStopped, startEngine } from "../transport/local/engine";
import { cannotSaveTables } from "../transport/local/pages";
import { toast } from "../ui/notices";
import { t } from "./texts";

/** Where tables run in the browser: starts the rules after the first paint, and reports their troubles.
 * Returns why they stopped, if they have. */
export function useEngine() {
  useEffect(() => {
    if (!standalone) return;
    startEngine().catch((error) => toast(...explain(error)));
    return cannotSaveTables.subscribe((failed) => failed && toast(t("cannotSave")));
  }, []);
  return standalone ? engineStopped.value : null;
}
