import { defineTexts } from "../../../i18n";
import { lookOf, seatOfCard } from "./seats";

export const t = defineTexts("outliar.pieces", {
  en: {
    red: "red triangle",
    sky: "sky-blue circle",
    yellow: "yellow star",
    green: "green square",
    pink: "pink heart",
    blue: "blue moon",
    orange: "orange cross",
    colour: "{{look}} {{number}}",
    seat: "Seat {{number}}, {{look}}",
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
    red: "红色三角",
    sky: "天蓝圆形",
    yellow: "黄色星星",
    green: "绿色方块",
    pink: "粉色爱心",
    blue: "深蓝月亮",
    orange: "橙色十字",
    colour: "{{number}}号{{look}}",
    seat: "{{number}}号位，{{look}}",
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
    red: "赤の三角",
    sky: "水色の丸",
    yellow: "黄色の星",
    green: "緑の四角",
    pink: "ピンクのハート",
    blue: "青の月",
    orange: "オレンジの十字",
    colour: "{{number}}番・{{look}}",
    seat: "{{number}}番の席、{{look}}",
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

const described = (seat: number) => ({ number: seat + 1, look: t(lookOf(seat).hue) });

export const seatName = (seat: number) => t("seat", described(seat));

export function cardName(card: string): string {
  const seat = seatOfCard(card);
  if (seat !== null) return t("colour", described(seat));
  return t(card === "blank" || card === "wild" ? card : "back");
}
