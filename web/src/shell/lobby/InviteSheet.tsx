import { useState } from "preact/hooks";
import { titleOf } from "../../games";
import { loadAddress, spacedCode, typedAddress } from "../../kit/links/address";
import { invitation } from "../../kit/links/invitation";
import { ShareLink } from "../../kit/links/ShareLink";
import { t } from "../../kit/links/share-texts";
import { standalone } from "../../kit/transport";
import { Button } from "../../kit/ui/Button";
import { lazySheet } from "../../kit/ui/lazySheet";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import type { Snapshot } from "../../kit/wire/table.gen";

const StageSheet = !standalone && lazySheet(async () => (await import("../stage/StageSheet")).StageSheet);

interface InviteProps {
  id: string;
  table: Snapshot;
}

/** The link, QR code and short code of a table. None of them holds a seat's token. */
export function Invite({ id, table }: InviteProps) {
  const load = useLoad(loadAddress);
  const [staging, setStaging] = useState(false);
  const address = load.value;
  if (!address) return <Pending load={load} />;
  const game = titleOf(table.game);
  return (
    <>
      <ShareLink
        address={address}
        route={invitation(id, table.game)}
        message={t("message", { game, code: table.code })}
      >
        <small>{t("code")}</small>
        <b class="table-code" lang="en">
          {spacedCode(table.code)}
        </b>
        {!address.local && <small>{t("codeHint", { address: typedAddress(address) })}</small>}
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
