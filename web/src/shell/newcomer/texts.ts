import { defineTexts } from "../../kit/i18n";

export const t = defineTexts("newcomer", {
  en: { title: "New to this game?", next: "Next rule", close: "Hide these rules" },
  zh: { title: "第一次玩？", next: "下一条规则", close: "收起规则" },
  ja: { title: "はじめての方へ", next: "次のルール", close: "ルールを隠す" },
});
