import type { ComponentChildren } from "preact";
import type { Board } from "../wire.gen";
import { Cards } from "./Cards";
import { lastSighting } from "./scene";
import { whenSeen } from "./words";

/** What the viewer last saw of a seat's hand, or the hand itself once all is open. */
export function Seen({
  board,
  seat,
  children,
}: {
  board: Board;
  seat: number;
  children?: ComponentChildren;
}) {
  if (board.secrets) {
    return (
      <span class="ol-holding">
        <Cards cards={board.secrets.hands[seat] ?? []} />
      </span>
    );
  }
  const seen = lastSighting(board, seat);
  const label = seen && whenSeen(seen);
  return (
    <span class="ol-holding" data-stale={seen?.stale} title={label}>
      {seen && <Cards cards={seen.cards} />}
      {seen && <span class="visually-hidden">{label}</span>}
      {children}
    </span>
  );
}
