import { defineTexts } from "../i18n";

export const t = defineTexts("sit", {
  en: {
    player: "Player",
    cannotSave: "This browser cannot save. You can play, but reloading the page will lose your seat.",
  },
  zh: {
    player: "玩家",
    cannotSave: "这个浏览器无法保存数据。可以照常玩，但刷新页面会丢失座位。",
  },
  ja: {
    player: "プレイヤー",
    cannotSave: "このブラウザでは保存できません。対局はできますが、再読み込みすると席に戻れなくなります。",
  },
});
