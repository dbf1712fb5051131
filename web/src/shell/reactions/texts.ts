import { defineTexts } from "../../kit/i18n";

export const t = defineTexts("reactions", {
  en: {
    reactions: "Reactions",
    show: "Show others’ reactions",
    praise: "Thumbs up",
    joy: "Laughing",
    wow: "Wow",
    sweat: "Oops",
    tears: "Crying",
    tea: "A cup of tea",
    reacted: "{{name}} reacts: {{reaction}}",
  },
  zh: {
    reactions: "表情",
    show: "显示别人的表情",
    praise: "点赞",
    joy: "开心",
    wow: "惊讶",
    sweat: "冒汗",
    tears: "大哭",
    tea: "喝杯茶",
    reacted: "{{name}}发了表情：{{reaction}}",
  },
  ja: {
    reactions: "リアクション",
    show: "ほかの人のリアクションを表示",
    praise: "いいね",
    joy: "大喜び",
    wow: "びっくり",
    sweat: "冷や汗",
    tears: "大泣き",
    tea: "お茶で一服",
    reacted: "{{name}}のリアクション：{{reaction}}",
  },
});
