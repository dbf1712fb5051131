import type { Snapshot } from "../wire/table.gen";
import { t } from "./texts";

/**
 * Whom a status line should name. Where the game leaves `room` for talk, that is only the people who are asked,
 * since the bots wait for them. Once none is, `words` says what the bots are doing.
 */
export function awaitedAmidTalk({ waiting_for, seats, seat, bots_talk }: Snapshot, room: boolean) {
  if (!bots_talk || !room) return { seats: waiting_for, words: "" };
  const others = waiting_for.filter((each) => each !== seat);
  const people = others.filter((each) => !seats[each]?.bot);
  return { seats: people, words: others.length && !people.length ? t("talking") : "" };
}
