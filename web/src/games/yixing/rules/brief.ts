import { defineTexts } from "../../../kit/i18n";
import { lessonsTaken } from "../training/taken";

// House rules set what a win needs and what a pattern earns, so no line gives a number.
const t = defineTexts("yixing.brief", {
  en: {
    goal: "Draw a tile, discard a tile. Build four sets (runs of three, or three alike) and a pair.",
    claim: "When you can use a discard for a set or a win, a button appears. Or pass.",
    win: "Points are called flowers, and a win needs a few. Patterns and flower tiles earn them.",
  },
  zh: {
    goal: "摸一张，打一张，凑齐四组（顺子或刻子）加一对。",
    claim: "能吃、碰、杠、胡时会出现按钮，不要就点“过”。",
    win: "不算番，只数花，花数够了才能胡。牌型和花牌都算花。",
  },
  ja: {
    goal: "1枚引いて1枚捨て、4面子（連番か同じ牌の3枚）と雀頭をそろえます。",
    claim: "捨て牌を鳴けるときはボタンが出ます。いらなければパス。",
    win: "点数は「花」で数え、アガリには一定の花数が必要。役や花牌で増えます。",
  },
});

export const known = () => lessonsTaken.value.length > 0;

export default () => [t("goal"), t("claim"), t("win")];
