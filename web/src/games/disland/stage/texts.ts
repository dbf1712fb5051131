import { defineTexts } from "../../../kit/i18n";

export const t = defineTexts("disland.stage", {
  en: {
    prelude: "The secrets come out…",
    secrets: "Secrets",
    lives: "Lives",
    score: "Score after game {{game}}/{{games}}",
  },
  zh: {
    prelude: "秘密揭晓……",
    secrets: "秘密",
    lives: "生命",
    score: "第 {{game}}/{{games}} 局后的积分",
  },
  ja: {
    prelude: "秘密が明かされる…",
    secrets: "秘密",
    lives: "ライフ",
    score: "{{game}}/{{games}}ゲーム終了時の得点",
  },
});
