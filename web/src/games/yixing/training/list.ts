import type { GameTool } from "../../../kit/game";
import { defineTexts } from "../../../kit/i18n";
import { lessonsTaken } from "./taken";

const t = defineTexts("yixing.training-list", {
  en: { training: "Training", first: "Your first hand" },
  zh: { training: "练习场", first: "第一局教学" },
  ja: { training: "練習", first: "はじめての1局" },
});

const screen = (name: "Training" | "Practice" | "Lesson") => async () => ({
  default: (await import("./index"))[name],
});

export const trainingTools: GameTool[] = [
  { name: "training", icon: "target", title: () => t("training"), load: screen("Training") },
  {
    name: "practice",
    icon: "target",
    unlisted: true,
    bare: true,
    title: () => t("training"),
    load: screen("Practice"),
  },
  {
    name: "lesson",
    icon: "flag",
    unlisted: true,
    bare: true,
    suggested: () => lessonsTaken.value.length === 0,
    title: () => t("first"),
    load: screen("Lesson"),
  },
];
