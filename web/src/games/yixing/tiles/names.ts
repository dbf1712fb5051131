import { type Language, language } from "../../../kit/i18n";

const numbered = (suit: string) => [..."一二三四五六七八九"].map((numeral) => numeral + suit);
const counted = (one: string, many: string) => [..."123456789"].map((n) => `${n} ${n === "1" ? one : many}`);

/** By language, suit and rank. */
const NAMES: Record<Language, Record<string, string[]>> = {
  zh: {
    m: numbered("万"),
    p: numbered("筒"),
    s: numbered("条"),
    z: ["东风", "南风", "西风", "北风", "白板", "发财", "红中"],
    f: [..."春夏秋冬梅兰竹菊"],
  },
  ja: {
    m: numbered("萬"),
    p: numbered("筒"),
    s: numbered("索"),
    z: [..."東南西北白發中"],
    f: [..."春夏秋冬梅蘭竹菊"],
  },
  en: {
    m: counted("character", "characters"),
    p: counted("dot", "dots"),
    s: counted("bamboo", "bamboo"),
    z: ["East", "South", "West", "North", "White dragon", "Green dragon", "Red dragon"],
    f: ["Spring", "Summer", "Autumn", "Winter", "Plum", "Orchid", "Bamboo", "Chrysanthemum"],
  },
};

/** The spoken name of a tile such as "5m", in the current language. */
export function tileName(tile: string): string {
  return NAMES[language.value][tile.charAt(1)]?.[Number(tile.charAt(0)) - 1] ?? tile;
}
