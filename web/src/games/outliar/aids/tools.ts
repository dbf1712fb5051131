import type { GameTool } from "../../../kit/game";
import { defineTexts } from "../../../kit/i18n";

const t = defineTexts("outliar.tools", {
  en: { dealer: "Dealer", moderator: "Moderator", pass: "Pass the phone" },
  zh: { dealer: "发牌器", moderator: "法官", pass: "传手机" },
  ja: { dealer: "ディーラー", moderator: "司会", pass: "スマホ回し" },
});

const AIDS = [
  ["dealer", "people", "Dealer"],
  ["moderator", "moon", "Moderator"],
  ["pass", "phone", "PassThePhone"],
] as const;

export const tools: GameTool[] = AIDS.map(([name, icon, screen]) => ({
  name,
  icon,
  title: () => t(name),
  load: async () => ({ default: (await import("./index"))[screen] }),
}));
