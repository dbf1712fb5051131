import { defineTexts, type Texts } from "../kit/i18n";
import { likeness, tidyName } from "../kit/i18n/names";
import type { Player } from "../kit/wire/record.gen";

// Bots go by the names of teas, one for each seat of the largest table.
const t = defineTexts("bots", {
  en: {
    names: "Oolong,Jasmine,Matcha,Pekoe,Assam,Sencha,Chai",
    easy: "Easy",
    normal: "Normal",
    hard: "Hard",
    random: "Random",
    greedy: "Greedy",
    seat: "Seat {{number}}",
  },
  zh: {
    names: "乌龙,茉莉,普洱,龙井,毛峰,雪芽,碧螺",
    easy: "简单",
    normal: "普通",
    hard: "困难",
    random: "随机",
    greedy: "速攻",
    seat: "{{number}} 号位",
  },
  ja: {
    names: "烏龍,玉露,抹茶,煎茶,麦茶,番茶,紅茶",
    easy: "やさしい",
    normal: "ふつう",
    hard: "つよい",
    random: "ランダム",
    greedy: "最速",
    seat: "{{number}}番席",
  },
});

/** Says a level, a personality, or a whole bot such as `normal:cautious`. `own` is the game's `bots`. */
export const describeBot = (bot: string, own?: Texts) =>
  bot
    .split(":")
    .map((part) => own?.find(part) ?? t.find(part) ?? part)
    .join(" · ");

/** The name to show for each seat. No two are alike, even at a table that was stored with twins. */
export function seatNames(seats: Player[]): string[] {
  const given = seats.map(({ name }) => tidyName(name ?? ""));
  const likenesses = given.map(likeness);
  const spare = t("names")
    .split(",")
    .filter((tea) => !likenesses.includes(likeness(tea)));
  return seats.map(({ bot }, seat) => {
    const name = given[seat];
    const twins = likenesses.slice(0, seat).filter((other) => other === likenesses[seat]).length;
    if (name) return twins ? `${name} ${twins + 1}` : name;
    return (bot && spare.shift()) || t("seat", { number: seat + 1 });
  });
}
