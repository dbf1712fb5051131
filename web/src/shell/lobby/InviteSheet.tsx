import { titleOf } from "../../games";
import { loadAddress } from "../../kit/links/address";
import { links } from "../../kit/links/route";
import { ShareLink } from "../../kit/links/ShareLink";
import { t } from "../../kit/links/share-texts";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import type { Snapshot } from "../../kit/wire/table.gen";

interface InviteProps {
  id: string;
  table: Snapshot;
}

/** In two halves, which are easier to read out. */
const spacedCode = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** The link, QR code and short code of a table. None of them holds a seat's token. */
export function Invite({ id, table }: InviteProps) {
  const load = useLoad(loadAddress);
  const address = load.value;
  if (!address) return <Pending load={load} />;
  const game = titleOf(table.game);
  return (
    <ShareLink address={address} route={links.table(id)} message={t("message", { game, code: table.code })}>
      <small>{t("code")}</small>
      <b class="table-code" lang="en">
        {spacedCode(table.code)}
      </b>
      {!address.local && (
        <small>{t("codeHint", { address: address.base.replace(/^https?:\/\/|\/$/g, "") })}</small>
      )}
    </ShareLink>
  );
}

export function InviteSheet({ onClose, ...invite }: InviteProps & { onClose(): void }) {
  return (
    <Sheet title={t("invite")} onClose={onClose}>
      <Invite {...invite} />
    </Sheet>
  );
}
