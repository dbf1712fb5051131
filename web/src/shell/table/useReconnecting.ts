import { useEffect } from "preact/hooks";
import { showWait } from "../../kit/ui/notices";
import { useLasting } from "../../kit/ui/useLasting";
import { t } from "./texts";

/** Most reconnections, such as on coming back to the tab, are over before this. */
const GRACE_MS = 600;

/** Says so, over the game and any sheet, for as long as the link is down. */
export function useReconnecting(down: boolean) {
  const shown = useLasting(down, GRACE_MS);
  const text = t("reconnecting");
  useEffect(() => (shown ? showWait(text, t("safe")) : undefined), [shown, text]);
}
