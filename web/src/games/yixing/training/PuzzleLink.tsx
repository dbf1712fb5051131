import { loadAddress } from "../../../kit/links/address";
import { ShareLink } from "../../../kit/links/ShareLink";
import { Sheet } from "../../../kit/ui/Sheet";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";
import { t } from "./texts";
import { practiceLink } from "./ways";

export function PuzzleLink({ id, onClose }: { id: string; onClose(): void }) {
  const load = useLoad(loadAddress);
  return (
    <Sheet title={t("share")} onClose={onClose}>
      {load.value ? (
        <ShareLink address={load.value} route={practiceLink({ puzzle: id })} message={t("share_message")}>
          <small>{t("share_about")}</small>
        </ShareLink>
      ) : (
        <Pending load={load} />
      )}
    </Sheet>
  );
}
