import { defineTexts } from "../../kit/i18n";

/** The personalities of the bots. */
export const bots = defineTexts("yixing.bots", {
  en: {
    aggressive: "Bold",
    cautious: "Cautious",
    balanced: "Balanced",
    "aggressive.help": "They all push for a quick win and seldom defend.",
    "cautious.help": "They all play safe and back off early.",
    "balanced.help": "They all weigh attack against defence.",
  },
  zh: {
    aggressive: "激进",
    cautious: "保守",
    balanced: "均衡",
    "aggressive.help": "对手都只顾抢快，很少防守。",
    "cautious.help": "对手都稳字当头，见势不妙就收手。",
    "balanced.help": "对手都攻守兼顾。",
  },
  ja: {
    aggressive: "攻撃型",
    cautious: "守備型",
    balanced: "バランス",
    "aggressive.help": "全員がスピード重視で、ほとんど守りません。",
    "cautious.help": "全員が安全第一で、早めにオリます。",
    "balanced.help": "全員が攻めと守りを使い分けます。",
  },
});
