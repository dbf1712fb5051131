import type { ComponentProps } from "preact";
import type { Session } from "../../transport/session";
import { Button } from "../../ui/Button";
import { useTask } from "../../ui/useTask";

type OrderButtonProps = ComponentProps<typeof Button> & { order(): Promise<unknown> };

/** Sends once however often it is tapped, and shows a refusal. */
export function OrderButton({ order, ...look }: OrderButtonProps) {
  const [busy, run] = useTask();
  return <Button {...look} aria-busy={busy} onClick={() => run(order)} />;
}

/** The order that hands seats to bots, or takes the viewer's own back. */
export const standIn = (session: Session, seats: number[], on: boolean) => () =>
  Promise.all(seats.map((seat) => session.order("stand-in", { seat, on })));
