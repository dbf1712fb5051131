import type { GameTool } from "../../../kit/game";
import { defineTexts } from "../../../kit/i18n";

const t = defineTexts("yixing.tool-list", {
  en: { calculator: "Calculator", sheet: "Score sheet" },
  zh: { calculator: "算花器", sheet: "记分本" },
  ja: { calculator: "点数計算", sheet: "成績表" },
});

const TOOLS = [
  ["calculator", "calculator", "Calculator"],
  ["sheet", "ledger", "ScoreSheet"],
] as const;

export const tools: GameTool[] = TOOLS.map(([name, icon, screen]) => ({
  name,
  icon,
  wide: name === "calculator",
  keepsScore: name === "sheet",
  title: () => t(name),
  load: async () => ({ default: (await import("./index"))[screen] }),
}));
