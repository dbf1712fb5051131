import { useEffect } from "preact/hooks";
import { showWait } from "../../kit/ui/notices";
import { t } from "./texts";

/** Most reconnections, such as on coming back to the tab, are over before this. */
const GRACE_MS = 600;

/** Says so, over the game and any sheet, for as long as the link is down. */
export function useReconnecting(down: boolean) {
  const text = t("reconnecting");
  useEffect(() => {
    if (!down) return;
    let hide: (() => void) | undefined;
    const timer = setTimeout(() => {
      hide = showWait(text, t("safe"));
    }, GRACE_MS);
    return () => {
      clearTimeout(timer);
      hide?.();
    };
  }, [down, text]);
}
