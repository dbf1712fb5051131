import { defineTexts } from "../../kit/i18n";

/** The level and the personalities that only this game has. */
export const bots = defineTexts("yixing.bots", {
  en: {
    aggressive: "Bold",
    cautious: "Cautious",
    balanced: "Balanced",
    master: "Master",
    "master.help": "They have learned from thousands of hands, and read yours from your discards.",
    "aggressive.help": "They all push for a quick win and seldom defend.",
    "cautious.help": "They all play safe and back off early.",
    "balanced.help": "They all weigh attack against defence.",
  },
  zh: {
    aggressive: "激进",
    cautious: "保守",
    balanced: "均衡",
    master: "大师",
    "master.help": "从上万局里练出来的，会从你的弃牌读你的手牌。",
    "aggressive.help": "对手都只顾抢快，很少防守。",
    "cautious.help": "对手都稳字当头，见势不妙就收手。",
    "balanced.help": "对手都攻守兼顾。",
  },
  ja: {
    aggressive: "攻撃型",
    cautious: "守備型",
    balanced: "バランス",
    master: "達人",
    "master.help": "数万局から学び、捨て牌からあなたの手を読みます。",
    "aggressive.help": "全員がスピード重視で、ほとんど守りません。",
    "cautious.help": "全員が安全第一で、早めにオリます。",
    "balanced.help": "全員が攻めと守りを使い分けます。",
  },
});
