import { defineTexts } from "../../../kit/i18n";

// No tip names the suspect, since a neighbour may glance at it.
export const t = defineTexts("outliar.tips", {
  en: {
    tip: "Tip",
    off: "Turn tips off",
    choose: "Check your suspect. To vote, you need a card of their colour: peek, then trade.",
    peek: "Look for your suspect’s colour. Everyone sees whom you pick.",
    trade: "Players must give their own colour first, so your suspect is worth asking.",
    vote: "Play your suspect’s colour, or a wild. Watch what the others play.",
    detonate: "Are they after your colour? Then the outliar may be you: detonate before they vote.",
    result: "The outliar was shown an innocent player. Each game draws anew, so always ask: is it me?",
  },
  zh: {
    tip: "提示",
    off: "关闭提示",
    choose: "先看看怀疑对象是谁。投票要用对方颜色的牌，没有就去查看、交换。",
    peek: "找找怀疑对象颜色的牌。你选了谁，大家都看得到。",
    trade: "有自己颜色的牌就必须先给，所以不妨找怀疑对象换。",
    vote: "出怀疑对象的颜色，或者彩色牌。留意别人出了什么。",
    detonate: "大家都在找你的颜色？那异类可能就是你：赶在投票前引爆。",
    result: "异类看到的是一位无辜者。每局重新抽选，记得问问自己：会是我吗？",
  },
  ja: {
    tip: "ヒント",
    off: "ヒントを消す",
    choose: "まず容疑者を確認。投票にはその色が必要です。のぞき見や交換で探しましょう。",
    peek: "容疑者の色を探しましょう。誰を選んだかは全員に見えます。",
    trade: "自分の色は先に渡す決まり。容疑者との交換がねらい目です。",
    vote: "容疑者の色かワイルドを出しましょう。ほかの人の札にも注目。",
    detonate: "あなたの色が狙われている？ なら異端者はあなたかも。投票の前に起爆を。",
    result: "異端者には無実の人が示されていました。毎回選び直すので、まず自分を疑って。",
  },
});
