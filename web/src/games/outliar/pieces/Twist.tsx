import { defineTexts } from "../../../kit/i18n";
import { Mask } from "./Mask";
import "./pieces.css";

const t = defineTexts("outliar.twist", {
  en: {
    shown: "Everyone is shown one player: “this is the outliar”.",
    twist: "The real outliar is shown an innocent player, and cannot tell. It may be you.",
    goal: "Gather your suspect’s colour, and vote them out together. If the signs point at you, detonate first.",
  },
  zh: {
    shown: "每个人都会被告知：“这个人是异类。”",
    twist: "但真正的异类看到的是一位无辜的同类，自己毫不知情。也许就是你。",
    goal: "收集怀疑对象颜色的牌，一起把对方投出去。要是发现大家都冲着你来，就抢先引爆。",
  },
  ja: {
    shown: "全員に「この人が異端者だ」と1人が示されます。",
    twist: "ただし本物の異端者には無実の人が示され、本人は気づけません。それはあなたかも。",
    goal: "容疑者の色のカードを集めて、みんなで投票しましょう。自分が狙われていると感じたら、先に起爆を。",
  },
});

/** The game in three sentences. */
export default function Twist() {
  return (
    <div class="ol-twist">
      <Mask />
      <p>{t("shown")}</p>
      <strong>{t("twist")}</strong>
      <p>{t("goal")}</p>
    </div>
  );
}
