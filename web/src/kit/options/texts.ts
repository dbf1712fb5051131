import { defineTexts } from "../i18n";

export const t = defineTexts("options", {
  en: {
    houseRules: "House rules",
    unchanged: "As in the chosen rules",
    changed: "Changed",
    changes: "{{count}} changed",
    reset: "Undo all changes",
    unsent: "Until you fix this, the table keeps its last rules that worked.",
    on: "On",
    off: "Off",
  },
  zh: {
    houseRules: "自定义规则",
    unchanged: "与所选规则一致",
    changed: "已改",
    changes: "已改 {{count}} 项",
    reset: "全部恢复默认",
    unsent: "改好之前，牌桌沿用上一组可用的规则。",
    on: "开",
    off: "关",
  },
  ja: {
    houseRules: "ハウスルール",
    unchanged: "選んだルールのまま",
    changed: "変更",
    changes: "{{count}}件変更",
    reset: "すべて元に戻す",
    unsent: "直すまで、卓は直前の有効なルールのままです。",
    on: "あり",
    off: "なし",
  },
});
