import { useEffect, useState } from "preact/hooks";
import { LazyShareLink } from "../../kit/links/ShareLink";
import { t } from "../../kit/links/share-texts";
import { Button } from "../../kit/ui/Button";
import { Status } from "../../kit/ui/Status";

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

/** A private link that works once. It is made when this is drawn. */
export function TicketLink({ make, hint, warning, lasts }: TicketLinkProps) {
  const [expired, setExpired] = useState(false);
  useEffect(() => {
    if (!lasts || expired) return;
    const timer = setTimeout(() => setExpired(true), lasts);
    return () => clearTimeout(timer);
  }, [expired]);
  if (!expired) {
    return (
      <LazyShareLink route={make}>
        <b>{hint}</b>
        <small>{warning}</small>
      </LazyShareLink>
    );
  }
  return (
    <Status title={t("expired")}>
      <Button variant="primary" icon="again" onClick={() => setExpired(false)}>
        {t("renew")}
      </Button>
    </Status>
  );
}
