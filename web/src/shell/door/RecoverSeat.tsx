import { useState } from "preact/hooks";
import { links } from "../../kit/links/route";
import { isHost } from "../../kit/seats/presence";
import { Button } from "../../kit/ui/Button";
import { Sheet } from "../../kit/ui/Sheet";
import type { SessionProps } from "../props";
import { TEN_MINUTES, TicketLink } from "./TicketLink";
import { t } from "./texts";

/** The host's way to give an absent player's seat to their new phone. It goes once they are back. */
export function RecoverSeat({ session, table, seat }: SessionProps & { seat: number }) {
  const [open, setOpen] = useState(false);
  const { name = "", bot, present = false } = table.seats[seat] ?? {};
  const offered = isHost(table) && !table.circle && seat !== table.seat && name !== "" && !bot && !present;
  if (open && !offered) setOpen(false);
  if (!offered) return null;
  const make = async () => links.move(session.place.id, (await session.order("recover", { seat })).ticket);
  return (
    <>
      <Button icon="phone" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("recover")}
      </Button>
      {open && (
        <Sheet title={t("recover")} onClose={() => setOpen(false)}>
          <TicketLink
            make={make}
            hint={t("recoverHint", { name })}
            warning={t("recoverWarning")}
            lasts={TEN_MINUTES}
          />
        </Sheet>
      )}
    </>
  );
}
