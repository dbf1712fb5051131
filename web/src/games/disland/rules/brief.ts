import { defineTexts } from "../../../kit/i18n";
import { progress } from "../guide/progress";

const t = defineTexts("disland.brief", {
  en: {
    goal: "The island is sinking. Keep off the marked cell, and end with the most lives.",
    turn: "Each turn, all pick a card in secret: Negotiate, Attack (on your own cell) or Move.",
    weapon: "Your secret weapon must deal its damage, or you lose lives. Allies share their wounds.",
  },
  zh: {
    goal: "小岛正在沉没。避开被标记的格子，最后生命最多的人获胜。",
    turn: "每回合每人暗出一张牌：交涉、攻击（只能打同格的人）或移动。",
    weapon: "秘密武器有伤害指标，完不成就扣命。盟友会分担伤害。",
  },
  ja: {
    goal: "島は沈んでいきます。印のマスを避け、ライフを最も多く残せば勝ち。",
    turn: "毎ターン1枚を伏せて出します。交渉、攻撃（同じマスのみ）、移動。",
    weapon: "秘密の武器のノルマに届かないとライフ減。同盟は傷を分け合います。",
  },
});

export default () => [t("goal"), t("turn"), t("weapon")];

/** The guided game says all this and more. */
export const known = () => progress.value.table !== "";
