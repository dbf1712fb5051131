import { useEffect } from "preact/hooks";
import { Button } from "../../../../kit/ui/Button";
import { t } from "../texts";

/** The way to the result. While it is there, a tap on the table that is for no control does the same. */
export function Skip({ onSkip }: { onSkip(): void }) {
  useEffect(() => {
    const skip = ({ target }: MouseEvent) => {
      if (target instanceof Element && target.closest(".ol-table") && !target.closest("button, a, dialog"))
        onSkip();
    };
    addEventListener("click", skip, true);
    return () => removeEventListener("click", skip, true);
  }, [onSkip]);
  return (
    <Button class="ol-hurry" onClick={onSkip}>
      {t("skip")}
    </Button>
  );
}
