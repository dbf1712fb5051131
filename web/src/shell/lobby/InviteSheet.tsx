import { useState } from "preact/hooks";
import { titleOf } from "../../games";
import { circleAt } from "../../kit/device/circles";
import { loadAddress, spacedCode, typedAddress } from "../../kit/links/address";
import { invitation } from "../../kit/links/invitation";
import { links } from "../../kit/links/route";
import { ShareLink } from "../../kit/links/ShareLink";
import { t } from "../../kit/links/share-texts";
import { isFree } from "../../kit/seats/sit";
import { standalone } from "../../kit/transport";
import { Button } from "../../kit/ui/Button";
import { lazySheet } from "../../kit/ui/lazySheet";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import type { Snapshot } from "../../kit/wire/table.gen";
import { circleLinkTo } from "../door/membership";

const StageSheet = !standalone && lazySheet(async () => (await import("../stage/StageSheet")).StageSheet);
const CallSheet = !standalone && lazySheet(async () => (await import("../circles/Inviting")).TableCallSheet);

interface InviteProps {
  id: string;
  table: Snapshot;
}

/** The link, QR code and short code of a table. None of them holds a seat's token. */
export function Invite({ id, table }: InviteProps) {
  const load = useLoad(() => Promise.all([loadAddress(), table.circle ? circleLinkTo(id) : undefined]));
  const [staging, setStaging] = useState(false);
  const [calling, setCalling] = useState(false);
  const circle = circleAt(id);
  if (!load.value) return <Pending load={load} />;
  const [address, throughCircle] = load.value;
  const game = titleOf(table.game);
  return (
    <>
      {circle && table.seat !== null && table.seats.some(isFree) && (
        <Button icon="bell" aria-haspopup="dialog" onClick={() => setCalling(true)}>
          {t("callCircle")}
        </Button>
      )}
      {calling && circle && CallSheet && (
        <CallSheet circle={circle} to={id} onClose={() => setCalling(false)} />
      )}
      <ShareLink
        address={address}
        route={invitation(throughCircle ?? links.table(id), table.game)}
        message={t("message", { game, code: table.code })}
      >
        <small>{t("code")}</small>
        <b class="table-code" lang="en">
          {spacedCode(table.code)}
        </b>
        {!address.local && <small>{t("codeHint", { address: typedAddress(address) })}</small>}
        {throughCircle && <small>{t("joinsCircle", { circle: table.circle ?? "" })}</small>}
      </ShareLink>
      <Button icon="screen" aria-haspopup="dialog" onClick={() => setStaging(true)}>
        {t(table.stages ? "staged" : "stage")}
      </Button>
      {staging && StageSheet && (
        <StageSheet id={id} table={table} address={address} onClose={() => setStaging(false)} />
      )}
    </>
  );
}

export function InviteSheet({ onClose, ...invite }: InviteProps & { onClose(): void }) {
  return (
    <Sheet title={t("invite")} onClose={onClose}>
      <div class="stack">
        <Invite {...invite} />
      </div>
    </Sheet>
  );
}
