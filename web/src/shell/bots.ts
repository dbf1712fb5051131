import { defineTexts, type Texts } from "../kit/i18n";
import { likeness, tidyName } from "../kit/i18n/names";
import { readable } from "../kit/i18n/readable";
import { LEVELS } from "../kit/seats/levels";
import { type Player, PROGRAM } from "../kit/wire/record.gen";

// Bots go by the names of teas.
const t = defineTexts("bots", {
  en: {
    names: "Oolong,Jasmine,Matcha,Pekoe,Assam,Sencha,Chai,Ceylon,Mint,Rooibos,Darjeeling,Keemun",
    easy: "Easy",
    normal: "Normal",
    hard: "Hard",
    random: "Random",
    greedy: "Greedy",
    program: "Guest program",
    seat: "Seat {{number}}",
  },
  zh: {
    names: "乌龙,茉莉,普洱,龙井,毛峰,雪芽,碧螺,祁红,银针,瓜片,猴魁,甘露",
    easy: "简单",
    normal: "普通",
    hard: "困难",
    random: "随机",
    greedy: "速攻",
    program: "外部程序",
    seat: "{{number}} 号位",
  },
  ja: {
    names: "烏龍,玉露,抹茶,煎茶,麦茶,番茶,紅茶,新茶,茎茶,玄米茶,昆布茶,甘茶",
    easy: "やさしい",
    normal: "ふつう",
    hard: "つよい",
    random: "ランダム",
    greedy: "最速",
    program: "外部プログラム",
    seat: "{{number}}番席",
  },
});

const COMMON = [...LEVELS, "random", "greedy", PROGRAM] as const;

function describePart(part: string, own?: Texts) {
  const common = COMMON.find((each) => each === part);
  return own?.find(part) ?? (common ? t(common) : readable(part));
}

/** Says a level, a personality, or a whole bot such as `normal:cautious`. `own` is the game's `bots`. */
export const describeBot = (bot: string, own?: Texts) =>
  own?.find(bot) ??
  bot
    .split(":")
    .map((part) => describePart(part, own))
    .join(" · ");

/** Names for so many bots. Once the teas run out, they come again with a number. */
function teas(count: number) {
  const names = t("names").split(",");
  return Array.from({ length: count }, (_, at) => {
    const round = Math.floor(at / names.length);
    return `${names[at % names.length]}${round ? ` ${round + 1}` : ""}`;
  });
}

/** The name to show for each seat. No two are alike, even at a table that was stored with twins. */
export function seatNames(seats: Player[]): string[] {
  const given = seats.map(({ name }) => tidyName(name ?? ""));
  const likenesses = given.map(likeness);
  const taken = new Set(likenesses);
  const people = given.map((name, seat) => {
    if (!name || likenesses.indexOf(likeness(name)) === seat) return name;
    let number = 2;
    while (taken.has(likeness(`${name} ${number}`))) number++;
    taken.add(likeness(`${name} ${number}`));
    return `${name} ${number}`;
  });
  const spare = teas(seats.length).filter((tea) => !taken.has(likeness(tea)));
  return seats.map(
    ({ bot }, seat) => people[seat] || (bot && spare.shift()) || t("seat", { number: seat + 1 }),
  );
}
