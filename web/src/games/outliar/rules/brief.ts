import { defineTexts } from "../../../kit/i18n";
import { knowsTheGame } from "../lesson/progress";

const t = defineTexts("outliar.brief", {
  en: {
    told: "Everyone is told who the outliar is, but the outliar is told a lie. It may be you.",
    vote: "Get a card of your suspect’s colour, then vote together to catch them.",
    detonate: "All after your colour? Detonate: you win if you are the outliar, and lose if not.",
  },
  zh: {
    told: "人人都被告知谁是异类，但异类听到的是无辜者的名字。也许就是你。",
    vote: "拿到怀疑对象颜色的牌，再一起投票把对方揪出来。",
    detonate: "大家都在找你的颜色？抢先引爆：是异类就赢，不是就输。",
  },
  ja: {
    told: "異端者が誰かは全員に伝わりますが、本人にはウソが伝わります。あなたかも。",
    vote: "容疑者の色のカードを手に入れ、みんなで投票して捕まえます。",
    detonate: "自分の色が狙われたら起爆。異端者なら勝ち、違えば負けです。",
  },
});

export default () => [t("told"), t("vote"), t("detonate")];

export const known = knowsTheGame;
