import { transport } from "../../kit/transport";
import { TaskButton } from "../../kit/ui/TaskButton";
import { useLoad } from "../../kit/ui/useLoad";
import { HUMAN } from "../../kit/wire/table.gen";
import type { SessionProps } from "../props";
import { t } from "./texts";

/** The host's one tap for a latecomer: a bot's seat if there is one, else one more seat if the game allows. */
export function MakeRoom({ session, table }: SessionProps) {
  const { game, seats } = table;
  const most = useLoad(() => transport.describe(game, seats.length)).value?.max_seats ?? 0;
  const seat = seats.findIndex(({ bot, name }) => bot && !name);
  if (seat < 0 && seats.length >= most) return null;
  const makeRoom = () =>
    seat < 0
      ? session.order("settings", { seats: seats.length + 1 })
      : session.order("seats", { seat, occupant: HUMAN });
  return <TaskButton task={makeRoom}>{t(seat < 0 ? "addSeat" : "freeBotSeat")}</TaskButton>;
}
