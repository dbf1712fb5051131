import type { GameTool } from "../../../kit/game";
import { defineTexts } from "../../../kit/i18n";
import { progress } from "./progress";

const t = defineTexts("disland.guide-tool", {
  en: {
    title: "Guided first game",
  },
  zh: {
    title: "新手教学局",
  },
  ja: {
    title: "ガイド付きで遊ぶ",
  },
});

/** The guided first game. */
export const guideTool: GameTool = {
  name: "guide",
  icon: "flag",
  suggested: () => !progress.value.table,
  title: () => t("title"),
  load: () => import("./Begin"),
};
