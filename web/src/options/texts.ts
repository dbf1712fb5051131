import { defineTexts } from "../i18n";

export const t = defineTexts("options", {
  en: {
    houseRules: "House rules",
    unchanged: "As in the chosen rules",
    changed: "Changed",
    changes: "{{count}} changed",
    reset: "Undo all changes",
    on: "On",
    off: "Off",
  },
  zh: {
    houseRules: "自定义规则",
    unchanged: "与所选规则一致",
    changed: "已改",
    changes: "已改 {{count}} 项",
    reset: "全部恢复默认",
    on: "开",
    off: "关",
  },
  ja: {
    houseRules: "ハウスルール",
    unchanged: "選んだルールのまま",
    changed: "変更",
    changes: "{{count}}件変更",
    reset: "すべて元に戻す",
    on: "あり",
    off: "なし",
  },
});
