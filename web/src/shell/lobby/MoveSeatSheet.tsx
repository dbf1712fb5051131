import { links } from "../../kit/links/route";
import { t } from "../../kit/links/share-texts";
import { Sheet } from "../../kit/ui/Sheet";
import { TEN_MINUTES, TicketLink } from "../door/TicketLink";
import type { Session } from "../session";

/** Offers this seat to another device. */
export function MoveSeatSheet({ session, onClose }: { session: Session; onClose(): void }) {
  const make = async () => links.move(session.place.id, (await session.order("transfer", {})).ticket);
  return (
    <Sheet title={t("move")} onClose={onClose}>
      <TicketLink make={make} hint={t("moveHint")} warning={t("private")} lasts={TEN_MINUTES} />
    </Sheet>
  );
}
