import type { GameEntry } from "../../kit/game";
import { defineTexts } from "../../kit/i18n";
import { LEVELS } from "../../kit/seats/levels";
import { standalone } from "../../kit/transport";
import { SettingSwitch } from "../../kit/ui/controls";
import { tools } from "./aids/tools";
import { lessonTool } from "./lesson/tool";
import { Card } from "./pieces/Card";
import { refusals } from "./refusals";
import { handHidden, suspectShown } from "./settings";
import "./tokens.css";
import "./entry.css";

const t = defineTexts("outliar.entry", {
  en: {
    title: "Outliar",
    tagline: "One of you is the odd one out, and does not know it. It may be you.",
    facts: "4 to 7 players · bluffing · 3 minutes a game",
    study: "Evidence",
    suspect: "Keep my suspect shown",
    suspectHelp: "For when nobody can see your screen.",
    hand: "Hide my cards",
    handHelp: "They stay face down until you hold the button or must pick one.",
  },
  zh: {
    title: "异类",
    tagline: "你们之中有一个异类，连自己都不知道。也许就是你。",
    facts: "4–7 人 · 推理与伪装 · 三分钟一局",
    study: "线索走势",
    suspect: "一直显示怀疑对象",
    suspectHelp: "适合身边没有其他玩家时使用。",
    hand: "隐藏我的牌",
    handHelp: "只在按住按钮或需要选牌时亮出。",
  },
  ja: {
    title: "アウトライアー",
    tagline: "この中に異端者がひとり。本人もそれを知りません。あなたかも。",
    facts: "4〜7人 · 正体隠匿 · 1ゲーム3分",
    study: "推理の推移",
    suspect: "容疑者を常に表示",
    suspectHelp: "画面を誰にも見られないときに。",
    hand: "カードを伏せておく",
    handHelp: "ボタンの長押し中と、カードを選ぶときだけ表にします。",
  },
});

const phrases = {
  vote_now: "Let’s vote this round",
  not_yet: "Don’t vote yet",
  have_card: "I have the card",
  need_card: "I still need a card",
  trust_me: "Trust me",
  is_it_me: "Wait… is it me?",
};

const say = defineTexts("outliar.phrases", {
  en: phrases,
  zh: {
    vote_now: "这轮投票吧",
    not_yet: "先别投票",
    have_card: "我有牌了",
    need_card: "我还缺牌",
    trust_me: "相信我",
    is_it_me: "等等……不会是我吧？",
  },
  ja: {
    vote_now: "今回は投票しよう",
    not_yet: "投票はまだ待って",
    have_card: "カードはあるよ",
    need_card: "まだカードがない",
    trust_me: "信じて",
    is_it_me: "え、もしかして私？",
  },
});

function Art() {
  return (
    <div class="outliar-line-up">
      {["c0", "c1", "", "c2", "c3"].map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  );
}

function Settings() {
  return (
    <>
      {(
        [
          ["suspect", suspectShown],
          ["hand", handHidden],
        ] as const
      ).map(([key, setting]) => (
        <SettingSwitch key={key} label={t(key)} help={t(`${key}Help`)} setting={setting} />
      ))}
    </>
  );
}

export const outliar: GameEntry = {
  name: "outliar",
  t,
  levels: LEVELS,
  Art,
  Settings,
  refusals,
  phrases: { keys: Object.keys(phrases), t: say },
  tools: [lessonTool, ...tools],
  loadTable: () => import("./index"),
  loadStage: standalone ? undefined : () => import("./stage/Stage"),
  loadBrief: () => import("./rules/brief"),
  study: { title: () => t("study"), load: () => import("./study/Evidence") },
  loadRules: () => import("./rules/RulesPage"),
  loadOptionTexts: () => import("./option-texts"),
};
