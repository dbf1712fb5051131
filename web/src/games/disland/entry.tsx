import type { GameEntry } from "../../kit/game";
import { defineTexts } from "../../kit/i18n";
import { LEVELS } from "../../kit/seats/levels";
import { standalone } from "../../kit/transport";
import { SettingSwitch } from "../../kit/ui/controls";
import { guideTool } from "./guide/tool";
import { Seascape } from "./pieces/Seascape";
import { secretsHidden } from "./settings";
import "./tokens.css";
import "./entry.css";

const t = defineTexts("disland.entry", {
  en: {
    title: "D-Island",
    tagline: "The island is sinking. Make friends, and choose when to betray them.",
    facts: "3 to 8 players · alliances · from 5 minutes",
    study: "Lives and alliances",
    hide: "Hide my weapon and mutation card",
  },
  zh: {
    title: "D 之岛",
    tagline: "小岛正在沉没。先结盟，再挑个好时机背叛。",
    facts: "3–8 人 · 结盟与背叛 · 五分钟起",
    study: "生命与同盟",
    hide: "隐藏我的武器和变异牌",
  },
  ja: {
    title: "Dアイランド",
    tagline: "島は沈んでいく。手を組もう、裏切るその時まで。",
    facts: "3〜8人 · 同盟と裏切り · 5分から",
    study: "ライフと同盟",
    hide: "武器とMTカードを隠す",
  },
});

const phrases = {
  lets_negotiate: "Let’s play Negotiate",
  lets_attack: "Let’s play Attack",
  lets_move: "Let’s play Move",
  team_up: "Team up with me?",
  spare_me: "Not me, please!",
  traitor: "Traitor!",
};

const say = defineTexts("disland.phrases", {
  en: phrases,
  zh: {
    lets_negotiate: "一起出交涉",
    lets_attack: "一起出攻击",
    lets_move: "一起出移动",
    team_up: "跟我结盟吧？",
    spare_me: "别打我！",
    traitor: "叛徒！",
  },
  ja: {
    lets_negotiate: "交渉でそろえよう",
    lets_attack: "攻撃でそろえよう",
    lets_move: "移動でそろえよう",
    team_up: "手を組まない？",
    spare_me: "狙わないで！",
    traitor: "裏切り者！",
  },
});

function Settings() {
  return <SettingSwitch label={t("hide")} setting={secretsHidden} />;
}

export const disland: GameEntry = {
  name: "disland",
  t,
  levels: LEVELS,
  Art: Seascape,
  Settings,
  phrases: { keys: Object.keys(phrases), t: say },
  tools: [guideTool],
  loadTable: () => import("./index"),
  loadStage: standalone ? undefined : () => import("./stage/Stage"),
  loadBrief: () => import("./rules/brief"),
  study: { title: () => t("study"), load: () => import("./study/Fortunes") },
  loadRules: () => import("./rules/RulesPage"),
  loadOptionTexts: () => import("./options"),
};
