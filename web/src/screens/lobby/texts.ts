import { defineTexts } from "../../i18n";

export const t = defineTexts("lobby", {
  en: {
    waiting: "Waiting for players",
    waitHint: "Send this page’s address to your friends.",
    free: "Free",
    you: "You",
    sit: "Take a seat",
  },
  zh: {
    waiting: "等人入座",
    waitHint: "把本页网址发给朋友。",
    free: "空位",
    you: "你",
    sit: "入座",
  },
  ja: {
    waiting: "参加者を待っています",
    waitHint: "このページのURLを友だちに送りましょう。",
    free: "空席",
    you: "あなた",
    sit: "席に着く",
  },
});
