import { transport } from "../../transport";
import { Button } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";
import { useTask } from "../../ui/useTask";
import { HUMAN } from "../sit";
import type { LobbyProps } from "./props";
import { t } from "./texts";

/** The host's one tap for a latecomer: a bot's seat if there is one, else one more seat if the game allows. */
export function MakeRoom({ session, table }: LobbyProps) {
  const [busy, run] = useTask();
  const { game, seats } = table;
  const most = useLoad(() => transport.describe(game, seats.length)).value?.max_seats ?? 0;
  const seat = seats.findIndex(({ bot }) => bot);
  if (seat < 0 && seats.length >= most) return null;
  const makeRoom = () =>
    seat < 0
      ? session.order("settings", { seats: seats.length + 1 })
      : session.order("seats", { seat, occupant: HUMAN });
  return (
    <Button aria-busy={busy} onClick={() => run(makeRoom)}>
      {t(seat < 0 ? "addSeat" : "freeBotSeat")}
    </Button>
  );
}
