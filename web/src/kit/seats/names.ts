import { defineTexts } from "../i18n";
import { lookOf } from "./looks";

const t = defineTexts("seats", {
  en: {
    red: "red triangle",
    sky: "sky-blue circle",
    yellow: "yellow star",
    green: "green square",
    pink: "pink heart",
    blue: "blue moon",
    orange: "orange cross",
    white: "white diamond",
    seat: "Seat {{number}}, {{look}}",
  },
  zh: {
    red: "红色三角",
    sky: "天蓝圆形",
    yellow: "黄色星星",
    green: "绿色方块",
    pink: "粉色爱心",
    blue: "深蓝月亮",
    orange: "橙色十字",
    white: "白色菱形",
    seat: "{{number}}号位，{{look}}",
  },
  ja: {
    red: "赤の三角",
    sky: "水色の丸",
    yellow: "黄色の星",
    green: "緑の四角",
    pink: "ピンクのハート",
    blue: "青の月",
    orange: "オレンジの十字",
    white: "白のひし形",
    seat: "{{number}}番の席、{{look}}",
  },
});

/** A seat's number and look in words, as placeholders for a text. */
export const described = (seat: number) => ({ number: seat + 1, look: t(lookOf(seat).hue) });

/** A seat for a screen reader, such as "Seat 1, red triangle". */
export const seatName = (seat: number) => t("seat", described(seat));
