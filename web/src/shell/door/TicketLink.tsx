import { useEffect, useState } from "preact/hooks";
import { loadAddress } from "../../kit/links/address";
import { ShareLink } from "../../kit/links/ShareLink";
import { t } from "../../kit/links/share-texts";
import { Button } from "../../kit/ui/Button";
import { Pending, Status } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";

export const TEN_MINUTES = 10 * 60 * 1000;

interface TicketLinkProps {
  /** Asks the server for a ticket, and gives the link that carries it. */
  make(): Promise<string>;
  /** What to do with the link, and who must not see it. */
  hint: string;
  warning: string;
  /** In milliseconds, if it is soon enough to matter. */
  lasts?: number;
}

function Made({ make, hint, warning, lasts, onExpiry }: TicketLinkProps & { onExpiry(): void }) {
  const load = useLoad(() => Promise.all([loadAddress(), make()]));
  useEffect(() => {
    const timer = lasts && setTimeout(onExpiry, lasts);
    return () => clearTimeout(timer);
  }, []);
  if (!load.value) return <Pending load={load} />;
  const [address, route] = load.value;
  return (
    <ShareLink address={address} route={route}>
      <b>{hint}</b>
      <small>{warning}</small>
    </ShareLink>
  );
}

/** A private link that works once. It is made when this is drawn. */
export function TicketLink(props: TicketLinkProps) {
  const [expired, setExpired] = useState(false);
  if (!expired) return <Made {...props} onExpiry={() => setExpired(true)} />;
  return (
    <Status title={t("expired")}>
      <Button variant="primary" icon="again" onClick={() => setExpired(false)}>
        {t("renew")}
      </Button>
    </Status>
  );
}
