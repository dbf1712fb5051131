import { defineTexts } from "../i18n";

export const t = defineTexts("ui", {
  en: {
    close: "Close",
    mute: "Mute",
    home: "Home",
    loading: "Loading…",
    retry: "Try again",
    less: "Decrease: {{label}}",
    more: "Increase: {{label}}",
  },
  zh: {
    close: "关闭",
    mute: "静音",
    home: "回首页",
    loading: "加载中…",
    retry: "重试",
    less: "减少：{{label}}",
    more: "增加：{{label}}",
  },
  ja: {
    close: "閉じる",
    mute: "ミュート",
    home: "ホームへ",
    loading: "読み込み中…",
    retry: "もう一度試す",
    less: "{{label}}を減らす",
    more: "{{label}}を増やす",
  },
});
