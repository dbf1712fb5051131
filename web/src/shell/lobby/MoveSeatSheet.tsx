import { useEffect, useState } from "preact/hooks";
import { loadAddress } from "../../kit/links/address";
import { links } from "../../kit/links/route";
import { ShareLink } from "../../kit/links/ShareLink";
import { t } from "../../kit/links/share-texts";
import { Button } from "../../kit/ui/Button";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending, Status } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import type { Session } from "../session";

const TICKET_MS = 10 * 60 * 1000;

function MoveLink({ session, onExpiry }: { session: Session; onExpiry(): void }) {
  const load = useLoad(() => Promise.all([loadAddress(), session.order("transfer", {})]));
  useEffect(() => {
    const timer = setTimeout(onExpiry, TICKET_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!load.value) return <Pending load={load} />;
  const [address, { ticket }] = load.value;
  return (
    <ShareLink address={address} route={links.move(session.place.id, ticket)}>
      <b>{t("moveHint")}</b>
      <small>{t("private")}</small>
    </ShareLink>
  );
}

/** Offers this seat to another device. */
export function MoveSeatSheet({ session, onClose }: { session: Session; onClose(): void }) {
  const [expired, setExpired] = useState(false);
  return (
    <Sheet title={t("move")} onClose={onClose}>
      {expired ? (
        <Status title={t("expired")}>
          <Button variant="primary" icon="again" onClick={() => setExpired(false)}>
            {t("renew")}
          </Button>
        </Status>
      ) : (
        <MoveLink session={session} onExpiry={() => setExpired(true)} />
      )}
    </Sheet>
  );
}
