import type { Line } from "../../../kit/device/speech";
import { defineTexts, language } from "../../../kit/i18n";
import { tileName } from "../tiles/names";
import type { Told } from "../wire.gen";

const t = defineTexts("yixing.calls", {
  en: {
    chow: "Chow",
    pung: "Pung",
    kong: "Kong",
    flower: "Flower",
    win: "Mahjong",
    self: "Self-drawn mahjong",
  },
  zh: { chow: "吃", pung: "碰", kong: "杠", flower: "补花", win: "胡了", self: "自摸" },
  ja: { chow: "チー", pung: "ポン", kong: "カン", flower: "ハナ", win: "ロン", self: "ツモ" },
});

const RANKS = ["イー", "リャン", "サン", "スー", "ウー", "ロー", "チー", "パー", "キュー"];
const ranked = (suit: string) => RANKS.map((rank) => rank + suit);

/** Japanese players call tiles by readings that a voice would never find in the kanji. */
const READINGS: Record<string, string[]> = {
  m: ranked("ワン"),
  p: ranked("ピン"),
  s: ranked("ソー"),
  z: ["トン", "ナン", "シャー", "ペー", "ハク", "ハツ", "チュン"],
};

function tileCall(tile: string): string {
  if (language.value === "zh" && tile === "1s") return "幺鸡";
  const reading = language.value === "ja" && READINGS[tile.charAt(1)]?.[Number(tile.charAt(0)) - 1];
  return reading || tileName(tile);
}

/**
 * What a player would say aloud at an event. The whole room hears it, so it is only what every seat is told:
 * never a draw or a refused win, and no tile but a discard.
 */
export function linesFor({ kind, seat, tile, by }: Told): Line[] {
  switch (kind) {
    case "discard":
      return tile ? [{ text: tileCall(tile), seat, weight: "passing" }] : [];
    case "chow":
    case "pung":
    case "kong":
    case "flower":
      return [{ text: t(kind), seat, weight: "kept" }];
    case "win":
      return [{ text: t(by === "self" ? "self" : "win"), seat, weight: "final" }];
    default:
      return [];
  }
}
