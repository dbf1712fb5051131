import { titleOf } from "../../games";
import type { Member, News, View } from "../../kit/wire/circle.gen";
import { t } from "./texts";

/** A member's name to show. One who has been erased has only a number. */
export const shownName = (name = "") => (/^#\d+$/.test(name) ? t("former", { label: name }) : name);

/** The line that calls a circle to play. */
export const callLine = (name: string, circle: string, game?: string) =>
  game ? t("callLineTable", { name, circle, game: titleOf(game) }) : t("callLine", { name, circle });

export function wordNews(news: News, circle: string) {
  const name = shownName(news.name);
  if (news.kind === "called") return callLine(name, circle, news.game);
  if (news.kind === "linked") return t("linked", { name });
  return news.by ? t("recoveredBy", { name, by: shownName(news.by) }) : t("recoveredSelf", { name });
}

export function whereIs({ member, present, playing }: Member, view: View) {
  return t(member === view.member ? "you" : playing ? "playing" : present ? "here" : "away");
}
