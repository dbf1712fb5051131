import { loadAddress } from "../../../kit/links/address";
import { ShareLink } from "../../../kit/links/ShareLink";
import { Sheet } from "../../../kit/ui/Sheet";
import { Pending } from "../../../kit/ui/Status";
import { useLoad } from "../../../kit/ui/useLoad";
import { linkTo } from "./link";
import type { Room } from "./saved";
import { t } from "./texts";

// Fetched as soon as an aid opens, since the network may be gone by the time that they are wanted.
const early = Promise.all([loadAddress(), import("uqr")]).then(
  ([address]) => address,
  () => undefined,
);

export function ShareRoom({ room, onClose }: { room: Room; onClose(): void }) {
  const load = useLoad(async () => (await early) ?? loadAddress());
  return (
    <Sheet title={t("share")} onClose={onClose}>
      {load.value ? (
        <ShareLink address={load.value} route={linkTo(room)} message={t("shareMessage")}>
          <small>{t("phrase")}</small>
          <b class="aid-quoted">{room.phrase}</b>
          <small>{t("shareHint", { players: room.players })}</small>
        </ShareLink>
      ) : (
        <Pending load={load} />
      )}
    </Sheet>
  );
}
