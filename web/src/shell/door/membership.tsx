import { useEffect } from "preact/hooks";
import { circleAt } from "../../kit/device/circles";
import { releaseSeat, seatAt } from "../../kit/device/seats";
import { explain } from "../../kit/i18n/errors";
import { HomeButton } from "../../kit/links/HomeButton";
import { leaveFor, links } from "../../kit/links/route";
import { transport } from "../../kit/transport";
import { circles, isShutOut } from "../../kit/transport/circles";
import { Refusal } from "../../kit/transport/transport";
import { LinkButton } from "../../kit/ui/Button";
import { Pending, Status } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import type { Snapshot } from "../../kit/wire/table.gen";
import type { Session } from "../session";

/** The way from a table to its circle, if this browser is in one. */
export function wayBack(table: string) {
  const circle = circleAt(table);
  return circle && { href: links.circle(circle.id), label: circle.name };
}

/** Closes a table that is no longer this browser's, and goes to its circle or home. */
export function quitTable(session: Session) {
  const { id } = session.place;
  session.close();
  leaveFor(wayBack(id)?.href ?? links.home, () => releaseSeat(id));
}

export function CircleButton({ table }: { table: string }) {
  const back = wayBack(table);
  return back ? (
    <LinkButton href={back.href} icon="people">
      <bdi>{back.label}</bdi>
    </LinkButton>
  ) : null;
}

/** The link that leads a member to a circle's table, and anyone else through the circle's door first. */
export async function circleLinkTo(table: string) {
  // This finds the circle, if it is not known yet.
  if (!circleAt(table)) await transport.snapshot({ id: table });
  const circle = circleAt(table);
  return circle && links.circle(circle.id, (await circles.view(circle)).invitation, table);
}

/** Finds the circle of a table where this browser has a seat, and trades a token that a recovery ended for the member's key. */
export function useMembership(id: string, table: Snapshot | null, refusal: Refusal | null) {
  const unplaced = table?.circle !== undefined && !circleAt(id);
  useEffect(() => {
    if (unplaced) transport.snapshot({ id }).catch(() => {});
  }, [unplaced]);
  useEffect(() => {
    if (isShutOut(refusal) && !refusal?.details.why && circleAt(id) && seatAt(id)) releaseSeat(id);
  }, [refusal]);
}

/** Looks among this browser's circles for one that a table belongs to. The table opens by itself if there is one. */
export function ShutOut({ id }: { id: string }) {
  const load = useLoad(() => transport.snapshot({ id }));
  if (!isShutOut(load.error)) return <Pending load={load} />;
  return (
    <Status title={explain(new Refusal("members_only"))[0]}>
      <HomeButton />
    </Status>
  );
}
