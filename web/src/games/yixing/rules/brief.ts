import { defineTexts } from "../../../kit/i18n";

// House rules set how many flowers a win needs, so no line gives a number.
const t = defineTexts("yixing.brief", {
  en: {
    goal: "Draw a tile, discard a tile. Build four sets (runs of three, or three alike) and a pair.",
    claim: "When another’s discard finishes one of your sets, a button appears. Take it or pass.",
    win: "Hands score in flowers, and a win needs a few. Claiming no sets is an easy way to them.",
  },
  zh: {
    goal: "摸一张，打一张，凑齐四组（顺子或刻子）加一对。",
    claim: "别人打的牌能吃、碰、杠时会出现按钮，不要就点“过”。",
    win: "不算番，只数花，花数够了才能胡。保持门清最容易凑够。",
  },
  ja: {
    goal: "1枚引いて1枚捨て、4面子（連番か同じ牌の3枚）と雀頭をそろえます。",
    claim: "捨て牌で面子ができるときはボタンが出ます。鳴くかパスを選びます。",
    win: "点数は「花」で数え、アガリには数花が必要。鳴かないのが近道です。",
  },
});

export default () => [t("goal"), t("claim"), t("win")];
