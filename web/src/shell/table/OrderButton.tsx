import type { ComponentProps } from "preact";
import { Button } from "../../kit/ui/Button";
import { useTask } from "../../kit/ui/useTask";
import type { Session } from "../session";

type OrderButtonProps = ComponentProps<typeof Button> & { order(): Promise<unknown> };

/** Sends once however often it is tapped, and shows a refusal. */
export function OrderButton({ order, ...look }: OrderButtonProps) {
  const [busy, run] = useTask();
  return <Button {...look} aria-busy={busy} onClick={() => run(order)} />;
}

/** The order that hands seats to bots, or takes the viewer's own back. */
export const standIn = (session: Session, seats: number[], on: boolean) => () =>
  Promise.all(seats.map((seat) => session.order("stand-in", { seat, on })));
