import { defineTexts } from "../../i18n";
import type { GameEntry } from "../module";
import { Seascape } from "./pieces/Seascape";
import "./entry.css";

const t = defineTexts("disland.entry", {
  en: {
    title: "D-Island",
    tagline: "The island is sinking. Make friends, and choose when to betray them.",
    facts: "3 to 8 players · alliances · from 10 minutes",
    guide: "Guided first game",
  },
  zh: {
    title: "D 之岛",
    tagline: "小岛正在沉没。先结盟，再挑个好时机背叛。",
    facts: "3–8 人 · 结盟与背叛 · 十分钟起",
    guide: "新手教学局",
  },
  ja: {
    title: "Dアイランド",
    tagline: "島は沈んでいく。手を組もう、裏切るその時まで。",
    facts: "3〜8人 · 同盟と裏切り · 10分から",
    guide: "ガイド付きで遊ぶ",
  },
});

export const disland: GameEntry = {
  name: "disland",
  t,
  Art: Seascape,
  tools: [{ name: "guide", icon: "flag", title: () => t("guide"), load: () => import("./guide/Begin") }],
  loadTable: () => import("./index"),
  loadRules: () => import("./rules/RulesPage"),
  loadOptionTexts: () => import("./option-texts"),
};
