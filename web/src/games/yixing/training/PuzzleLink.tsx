import { LazyShareLink } from "../../../kit/links/ShareLink";
import { Sheet } from "../../../kit/ui/Sheet";
import { practiceLink } from "./links";
import { t } from "./texts";

export function PuzzleLink({ id, onClose }: { id: string; onClose(): void }) {
  return (
    <Sheet title={t("share")} onClose={onClose}>
      <LazyShareLink route={practiceLink({ puzzle: id })} message={t("share_message")}>
        <small>{t("share_about")}</small>
      </LazyShareLink>
    </Sheet>
  );
}
