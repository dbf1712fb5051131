// What is said of the page where its own script does not run: on a home screen, and in a chat app's preview.
import names from "../src/kit/i18n/app-names.json" with { type: "json" };

export const WORDS = {
  en: {
    tag: "en",
    locale: "en_US",
    name: names.en,
    description: "Table games for family and friends, on any phone.",
    invitation: "Join me for {game}",
    joining: "Tap to take a seat. No account, and nothing to install.",
    games: { yixing: "Yixing Mahjong", outliar: "Outliar", disland: "D-Island" },
  },
  zh: {
    tag: "zh-Hans",
    locale: "zh_CN",
    name: names.zh,
    description: "和家人朋友一起玩的桌游，有手机就能开一桌。",
    invitation: "来一起玩{game}",
    joining: "点开就能入座，不用注册，不用安装。",
    games: { yixing: "宜兴麻将", outliar: "异类", disland: "D 之岛" },
  },
  ja: {
    tag: "ja",
    locale: "ja_JP",
    name: names.ja,
    description: "家族や友だちと、スマートフォンで遊べるテーブルゲーム。",
    invitation: "{game}で遊ぼう",
    joining: "タップして席へどうぞ。登録もインストールも不要です。",
    games: { yixing: "宜興麻雀", outliar: "アウトライアー", disland: "Dアイランド" },
  },
};
