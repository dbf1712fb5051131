import { defineTexts } from "../../../kit/i18n";
import { learnt, twistKnown } from "../lesson/progress";

const t = defineTexts("outliar.brief", {
  en: {
    told: "All are told who the outliar is. The outliar is told an innocent name: it may be you.",
    vote: "Get a card of your suspect’s colour, then vote together to catch them.",
    detonate: "Are they all after your colour? Detonate first: it wins if you are the outliar.",
  },
  zh: {
    told: "人人都被告知谁是异类，但异类听到的是无辜者的名字。也许就是你。",
    vote: "拿到怀疑对象颜色的牌，再一起投票把对方揪出来。",
    detonate: "大家都在找你的颜色？抢先引爆：你若真是异类，就赢了。",
  },
  ja: {
    told: "全員に異端者が示されます。ただし本人には無実の人が。あなたかも。",
    vote: "容疑者の色のカードを手に入れ、みんなで投票して捕まえます。",
    detonate: "自分の色が狙われたら先に起爆。あなたが異端者なら勝ちです。",
  },
});

export default () => [t("told"), t("vote"), t("detonate")];

export const known = () => twistKnown.value || learnt.value.includes("lesson");
