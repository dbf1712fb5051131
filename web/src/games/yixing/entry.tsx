import type { GameEntry } from "../../kit/game";
import { defineTexts } from "../../kit/i18n";
import { LEVELS } from "../../kit/seats/levels";
import { standalone } from "../../kit/transport";
import { SettingSwitch } from "../../kit/ui/controls";
import { useLoad } from "../../kit/ui/useLoad";
import { bots } from "./bots";
import { coachShown } from "./coach/shown";
import { tallies } from "./history/tallies";
import { optionSource } from "./options";
import { oneTapDiscard } from "./settings";
import { Tile } from "./tiles/Tile";
import { tools } from "./tools/list";
import { trainingTools } from "./training/list";
import "./tokens.css";
import "./entry.css";

const t = defineTexts("yixing.entry", {
  en: {
    title: "Yixing Mahjong",
    tagline: "Mahjong from the town of teapots, where every hand is counted in flowers.",
    facts: "4 players · 144 tiles · quick hands",
    oneTap: "Discard with one tap",
    oneTapHelp: "When off, one tap lifts a tile and a second discards it.",
    showCoach: "Show the coach",
    showCoachHelp: "At tables that allow hints.",
    review: "Review",
  },
  zh: {
    title: "宜兴麻将",
    tagline: "陶都宜兴的地道玩法：不算番，只数花。",
    facts: "四人 · 144 张牌 · 几分钟一局",
    oneTap: "单击出牌",
    oneTapHelp: "关闭时，点一下选牌，再点一下打出。",
    showCoach: "显示教练提示",
    showCoachHelp: "仅限允许提示的牌桌。",
    review: "复盘点评",
  },
  ja: {
    title: "宜興麻雀",
    tagline: "茶器の里・宜興のご当地麻雀。翻ではなく「花」を数えて競います。",
    facts: "4人 · 144枚 · 1局数分",
    oneTap: "ワンタップで打牌",
    oneTapHelp: "オフのときは、1回目で牌を選び、2回目で捨てます。",
    showCoach: "コーチを表示",
    showCoachHelp: "ヒントが使える卓でのみ表示されます。",
    review: "打牌検討",
  },
});

const FAN = ["1s", "1p", "7z", "6z", "5f"];

function Art() {
  return (
    <div class="yixing-fan">
      {FAN.map((tile) => (
        <Tile key={tile} tile={tile} />
      ))}
    </div>
  );
}

/** The switch comes with the table, which is there by the time that its menu opens. */
function LargeTiles() {
  const { value } = useLoad(() => import("./table/LargeTiles"));
  return value ? <value.LargeTilesSwitch /> : null;
}

function Settings() {
  return (
    <>
      <LargeTiles />
      <SettingSwitch label={t("oneTap")} help={t("oneTapHelp")} setting={oneTapDiscard} />
      <SettingSwitch label={t("showCoach")} help={t("showCoachHelp")} setting={coachShown} />
    </>
  );
}

export const yixing: GameEntry = {
  ...optionSource,
  t,
  levels: [...LEVELS, "master"],
  Art,
  Settings,
  bots,
  tallies,
  tools: [...trainingTools, ...tools],
  loadCollections: async () => [
    (await import("./tools/sheet/evenings")).sheets,
    ...(await import("./training/store")).collections,
  ],
  loadTable: () => import("./index"),
  loadStage: standalone ? undefined : () => import("./stage/Stage"),
  loadBrief: () => import("./rules/brief"),
  study: { title: () => t("review"), load: () => import("./coach/Review") },
  loadRules: () => import("./rules/RulesPage"),
};
