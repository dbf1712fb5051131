import { useEffect, useState } from "preact/hooks";
import { Spinner } from "../../ui/Status";
import { t } from "./texts";

/** Most reconnections, such as on coming back to the tab, are over before this. */
const GRACE_MS = 600;

export function Reconnecting() {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="toasts" role="status">
      {overdue && (
        <p class="toast reconnecting">
          <Spinner />
          <span>
            {t("reconnecting")}
            <small>{t("safe")}</small>
          </span>
        </p>
      )}
    </div>
  );
}
