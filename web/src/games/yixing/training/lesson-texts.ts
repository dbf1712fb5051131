import { defineTexts } from "../../../kit/i18n";

export const t = defineTexts("yixing.lessons", {
  en: {
    first: "Your first hand",
    first_about: "For someone who has never played mahjong.",
    yixing: "What Yixing adds",
    yixing_about: "Flowers, the minimum and the lone tile.",
    begin: "Sit down",
    others_play: "The others each draw a tile and discard one.",
    not_that: "Not this time: take the one under the arrow.",
    real_game: "Play for real",
    first_tiles:
      "Three suits run from one to nine: characters [123m], dots [123p] and bamboo [123s]. Winds [14z] and dragons [67z] have no number.",
    first_sets: "A set is a run in one suit [456p], or three alike [777z].",
    first_goal:
      "Four sets and a pair [99s] win. Each turn you draw a tile and discard one, until you have them.",
    first_1:
      "You drew [4s], which makes the run [234s]. Now discard [4z], which goes with nothing: tap it. If it lifts, tap it again.",
    first_2:
      "You hold [77z], and a third has just been discarded. Anyone’s discard can make three alike: tap Pung.",
    first_3:
      "That set now lies face up, and you have two. After a claim you discard too. [9p] is far from your other dots.",
    first_4:
      "[3m] makes a run with your [12m]. A run can be claimed only from the player on your left, as now: tap Chow.",
    first_5:
      "Three sets, and the pair [99s]. Discard [8m] and you are ready: [3p] or [6p] would finish [45p].",
    first_6:
      "You drew the flower tile [1f]. It is set aside for a point, and you drew [6z] in its place. That is no use: discard it.",
    first_7: "There is [6p]! Anyone’s discard can finish your hand. Tap Win.",
    first_end:
      "You won! Points are called flowers: two for [777z] and one for [1f]. Whoever discarded the last tile pays them.",
    yixing_flowers: "In Yixing, a win is counted in flowers, and each is a point.",
    yixing_sources:
      "Flowers come from flower tiles [15f], from pungs of honours [777z], from kongs, and from patterns such as a flush or a concealed hand.",
    yixing_minimum:
      "A win needs 3 flowers on a discard, or 2 self-drawn. The hand that you take over has claimed three cheap sets, and has none.",
    yixing_1:
      "[3p] completes your hand, but with no flowers it cannot win. There is a way out: claim it as a fourth set. Tap Chow.",
    yixing_2:
      "Discard one [9m], and wait on the other. A lone tile needs only 1 flower on a discard and none self-drawn, and pays double.",
    yixing_3: "You drew the flower tile [3f], and its replacement is your [9m]. Tap Win.",
    yixing_end:
      "One flower, doubled for the lone tile, and on a self-draw all three pay. Before you claim, think where your flowers will come from.",
  },
  zh: {
    first: "第一局教学",
    first_about: "从没打过麻将，就从这里开始。",
    yixing: "宜兴的特别之处",
    yixing_about: "花、起胡花数和独吊。",
    begin: "入座",
    others_play: "其他三家也是摸一张、打一张。",
    not_that: "这次先不这样，请点箭头指着的那个。",
    real_game: "正式来一局",
    first_tiles: "牌有三门，各从一到九：万 [123m]、筒 [123p]、条 [123s]。风牌 [14z] 和箭牌 [67z] 没有数字。",
    first_sets: "同一门连着的三张 [456p]，或一样的三张 [777z]，叫作一组。",
    first_goal: "凑齐四组加一对 [99s] 就胡了。每轮摸一张、打一张，慢慢凑。",
    first_1: "你摸到 [4s]，凑成了 [234s]。[4z] 和哪张都不挨着，把它打掉：点一下，抬起来就再点一下。",
    first_2: "你有 [77z]，刚好有人打出第三张。不管谁打的，都可以拿来凑成三张：点“碰”。",
    first_3: "这一组亮在桌上，你已经有两组了。碰完也要打一张：[9p] 离别的筒子太远。",
    first_4: "[3m] 和你的 [12m] 正好连上。顺子只能拿上家（你左边）打的牌，现在正是：点“吃”。",
    first_5: "三组加一对 [99s] 都有了。打掉 [8m] 就听牌：来 [3p] 或 [6p]，[45p] 就成一组。",
    first_6: "你摸到花牌 [1f]，放在一边算一花，再补一张 [6z]。这张用不上，打掉。",
    first_7: "[6p] 来了！谁打的都能胡。点“胡”。",
    first_end: "胡了！分数按“花”算：[777z] 两花，[1f] 一花，由出冲的那家付。",
    yixing_flowers: "宜兴麻将不算番，只数花，一花就是一分。",
    yixing_sources: "花牌 [15f]、字牌的刻子 [777z]、杠，还有门清、清一色这些牌型，都算花。",
    yixing_minimum: "别家出冲要 3 花才能胡，自摸要 2 花。你接手的这副牌吃碰了三组，一花也没有。",
    yixing_1: "[3p] 让牌型成了，可是没有花，胡不了。还有一条路：把它吃成第四组。点“吃”。",
    yixing_2: "打掉一张 [9m]，单吊另一张。这叫独吊：出冲只要 1 花，自摸不要花，还翻一倍。",
    yixing_3: "你摸到花牌 [3f]，补到的正是 [9m]。点“自摸”。",
    yixing_end: "一花，独吊翻倍，自摸三家都付。以后吃碰之前，先想想花从哪里来。",
  },
  ja: {
    first: "はじめての1局",
    first_about: "麻雀がはじめての人に。",
    yixing: "宜興ならではのルール",
    yixing_about: "花、アガリの条件、裸単騎。",
    begin: "席につく",
    others_play: "ほかの3人も、1枚引いて1枚捨てます。",
    not_that: "今回は、矢印のついたほうを選んでください。",
    real_game: "対局する",
    first_tiles:
      "数牌は3種類で、それぞれ1から9まで。萬子 [123m]、筒子 [123p]、索子 [123s]。風牌 [14z] と三元牌 [67z] に数はありません。",
    first_sets: "同じ種類の連番3枚 [456p] か、同じ牌3枚 [777z] で1組（面子）です。",
    first_goal: "4組と1対 [99s] がそろえばアガリ。毎回1枚引いて1枚捨て、そろえていきます。",
    first_1:
      "[4s] を引いて [234s] ができました。どれともつながらない [4z] を捨てます。タップして、浮いたらもう一度。",
    first_2:
      "[77z] を持っているところへ、3枚目が捨てられました。誰の捨て牌でももらえます。「ポン」をタップ。",
    first_3:
      "もらった組は表にして置きます。これで2組。鳴いたあとも1枚捨てます。[9p] はほかの筒子から離れています。",
    first_4: "[3m] は手の [12m] とつながります。連番は左の人の捨て牌だけもらえます。「チー」をタップ。",
    first_5: "3組と1対 [99s] がそろいました。[8m] を捨てればテンパイ。[3p] か [6p] で [45p] が完成します。",
    first_6:
      "花牌 [1f] を引きました。横に置いて1花になり、代わりに [6z] を引きました。これは不要なので捨てます。",
    first_7: "[6p] が出ました！誰の捨て牌でもアガれます。「ロン」をタップ。",
    first_end: "アガリです！点数は「花」で数えます。[777z] が2花、[1f] が1花。捨てた人が払います。",
    yixing_flowers: "宜興麻雀に翻はありません。アガリは「花」で数え、1花が1点です。",
    yixing_sources: "花牌 [15f]、字牌の刻子 [777z]、カン、そして門前清や清一色などの役が花になります。",
    yixing_minimum: "ロンには3花、ツモには2花が必要です。これから引き継ぐ手は3回鳴いていて、花がありません。",
    yixing_1:
      "[3p] で形は完成しますが、花がなくアガれません。抜け道は、4組目として鳴くこと。「チー」をタップ。",
    yixing_2: "[9m] を1枚捨て、残りの1枚で待ちます。裸単騎ならロンは1花、ツモは0花でアガれ、点数も2倍です。",
    yixing_3: "花牌 [3f] を引き、その補充が [9m] でした。「ツモ」をタップ。",
    yixing_end: "1花が裸単騎で2倍、ツモなので3人とも払います。鳴く前に、花をどこで作るか考えましょう。",
  },
});
