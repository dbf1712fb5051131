import type { GameTool } from "../../../kit/game";
import { defineTexts } from "../../../kit/i18n";
import { knowsTheGame } from "./progress";

const t = defineTexts("outliar.lesson-tool", {
  en: { title: "1-minute lesson" },
  zh: { title: "一分钟上手" },
  ja: { title: "1分で体験" },
});

/** The guided first game. */
export const lessonTool: GameTool = {
  name: "lesson",
  icon: "flag",
  bare: true,
  suggested: () => !knowsTheGame(),
  title: () => t("title"),
  load: () => import("./Lesson"),
};
