import { defineTexts } from "../../kit/i18n";

export const refusals = defineTexts("yixing.refusals", {
  en: {
    "bad_option.unwinnable":
      "No hand could win under these house rules: no pattern reaches the minimums. Give a pattern more flowers, or lower a minimum.",
    bad_case: "This hand cannot be scored. Check the tiles and how it was won.",
    not_held: "You do not hold the tiles for that.",
    banned_after_chow: "That tile cannot be discarded straight after this chow.",
    not_complete: "That tile does not complete your hand.",
    under_minimum: "Your hand has too few flowers to win this way.",
    passed_already: "You passed on that tile, so you cannot claim it until you have drawn.",
  },
  zh: {
    "bad_option.unwinnable":
      "这套规则下谁也胡不了：没有一种牌型够得上起胡花数。请调高牌型花数，或降低起胡花数。",
    bad_case: "这手牌无法计分，请检查牌和胡牌方式。",
    not_held: "你手里没有所需的牌。",
    banned_after_chow: "刚吃完牌，不能马上打这张。",
    not_complete: "这张牌还不能让你胡牌。",
    under_minimum: "花数不够，不能这样胡。",
    passed_already: "你刚放过这张牌，摸牌之后才能再要。",
  },
  ja: {
    "bad_option.unwinnable":
      "このルールでは誰もアガれません。どの役も必要な花に届きません。役の花を増やすか、必要な花を減らしてください。",
    bad_case: "この手は計算できません。牌とアガリ方を確認してください。",
    not_held: "必要な牌が手牌にありません。",
    banned_after_chow: "チーの直後にその牌は捨てられません。",
    not_complete: "その牌ではアガリの形になりません。",
    under_minimum: "花の数が足りないため、この形ではアガれません。",
    passed_already: "一度見逃した牌は、次のツモまで鳴くこともアガることもできません。",
  },
});
