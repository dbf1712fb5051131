import { defineTexts } from "../../i18n";

export default defineTexts("disland.options", {
  en: { games: "Games" },
  zh: { games: "局数" },
  ja: { games: "ゲーム数" },
});
