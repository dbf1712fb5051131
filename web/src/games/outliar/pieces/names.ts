import { defineTexts } from "../../../kit/i18n";
import { described } from "../../../kit/seats/names";

export const t = defineTexts("outliar.pieces", {
  en: {
    colour: "{{look}} {{number}}",
    blank: "blank",
    wild: "wild",
    back: "face-down card",
    detonate: "Detonate",
    vote: "Vote",
    peek: "Peek",
    trade: "Trade",
    swap: "Swap",
  },
  zh: {
    colour: "{{number}}号{{look}}",
    blank: "白色",
    wild: "彩色",
    back: "背面朝上的牌",
    detonate: "引爆",
    vote: "投票",
    peek: "查看手牌",
    trade: "交换手牌",
    swap: "交换牌库",
  },
  ja: {
    colour: "{{number}}番・{{look}}",
    blank: "白",
    wild: "ワイルド",
    back: "伏せたカード",
    detonate: "起爆",
    vote: "投票",
    peek: "のぞき見",
    trade: "手札交換",
    swap: "山札交換",
  },
});

/** The seat whose colour a card is, or null. */
export const seatOfCard = (card: string) => (/^c\d$/.test(card) ? Number(card[1]) : null);

export function cardName(card: string): string {
  const seat = seatOfCard(card);
  if (seat !== null) return t("colour", described(seat));
  return t(card === "blank" || card === "wild" ? card : "back");
}
