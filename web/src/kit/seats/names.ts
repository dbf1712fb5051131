import { defineTexts } from "../i18n";
import { lookOf } from "./looks";

const t = defineTexts("seats", {
  en: {
    red: "red",
    triangle: "triangle",
    sky: "sky-blue",
    circle: "circle",
    yellow: "yellow",
    star: "star",
    green: "green",
    square: "square",
    pink: "pink",
    heart: "heart",
    blue: "blue",
    moon: "moon",
    orange: "orange",
    cross: "cross",
    white: "white",
    diamond: "diamond",
    look: "{{hue}} {{shape}}",
    seat: "Seat {{number}}, {{look}}",
  },
  zh: {
    red: "红色",
    triangle: "三角",
    sky: "天蓝",
    circle: "圆形",
    yellow: "黄色",
    star: "星星",
    green: "绿色",
    square: "方块",
    pink: "粉色",
    heart: "爱心",
    blue: "深蓝",
    moon: "月亮",
    orange: "橙色",
    cross: "十字",
    white: "白色",
    diamond: "菱形",
    look: "{{hue}}{{shape}}",
    seat: "{{number}}号位，{{look}}",
  },
  ja: {
    red: "赤",
    triangle: "三角",
    sky: "水色",
    circle: "丸",
    yellow: "黄色",
    star: "星",
    green: "緑",
    square: "四角",
    pink: "ピンク",
    heart: "ハート",
    blue: "青",
    moon: "月",
    orange: "オレンジ",
    cross: "十字",
    white: "白",
    diamond: "ひし形",
    look: "{{hue}}の{{shape}}",
    seat: "{{number}}番の席、{{look}}",
  },
});

/** A seat's number and look in words, as placeholders for a text. */
export function described(seat: number) {
  const { hue, shape } = lookOf(seat);
  return { number: seat + 1, look: t("look", { hue: t(hue), shape: t(shape) }) };
}

/** A seat for a screen reader, such as "Seat 1, red triangle". */
export const seatName = (seat: number) => t("seat", described(seat));
