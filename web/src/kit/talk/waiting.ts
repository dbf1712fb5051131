import type { Snapshot } from "../wire/table.gen";
import { t } from "./texts";

/**
 * Whom a status line should name while bots leave room for talk: the people who are asked, since the bots
 * wait for them. Once none is, `words` says what the bots are doing.
 */
export function awaitedAmidTalk({ waiting_for, seats, seat, bots_talk }: Snapshot) {
  const others = waiting_for.filter((each) => each !== seat);
  const people = others.filter((each) => !seats[each]?.bot);
  if (!bots_talk) return { seats: others, words: "" };
  return { seats: people, words: others.length && !people.length ? t("talking") : "" };
}
