import { defineTexts } from "../../../kit/i18n";
import { progress } from "../guide/progress";

// Each line holds under both presets, which differ in how far an attack reaches.
const t = defineTexts("disland.brief", {
  en: {
    goal: "The island is sinking. Keep off the marked cell, and end with the most lives.",
    turn: "Each turn, all pick a card in secret: Negotiate an alliance, Attack or Move.",
    weapon: "Deal your weapon’s damage by the end, or lose lives. Allies share wounds.",
  },
  zh: {
    goal: "小岛在下沉。避开被标记的格子，命最多者获胜。",
    turn: "每回合每人暗出一张牌：交涉结盟、攻击或移动。",
    weapon: "武器有伤害指标，完不成就扣命。盟友分担伤害。",
  },
  ja: {
    goal: "島は沈んでいきます。印のマスを避け、ライフを最も多く残せば勝ち。",
    turn: "毎ターン1枚を伏せて出します。交渉（同盟を結ぶ）、攻撃、移動。",
    weapon: "秘密の武器のノルマに届かないとライフ減。同盟は傷を分け合います。",
  },
});

export default () => [t("goal"), t("turn"), t("weapon")];

/** The guided game says all this and more. */
export const known = () => progress.value.table !== "";
