import type { RulesText } from "./text";

export const text: RulesText = {
  welcome: "Outliar (异类) is a card game by longern, for 4 to 7 players. A game takes about three minutes.",
  contents: "Contents",
  legend: "† marks what Parlor adds to longern’s rules.",
  twist: {
    title: "It may be you",
    intro:
      "One player is the outliar, and the others are insiders. The insiders are all told who it is. The outliar is told too, but is given an innocent name. So everyone starts out sure that it is someone else, and one of you is wrong.",
    sees: "suspects",
    insider: "Insider",
    outliar: "Outliar",
    caption: "Seat 3 is the outliar, and is just as certain about seat 1 as the others are about seat 3.",
    goals: [
      ["Insiders win", "By voting the outliar out, which takes a card from every one of them."],
      [
        "The outliar wins",
        "When anyone detonates, or an insider is voted out. Notice that the table is after you, and detonate in time.",
      ],
    ],
  },
  setUp: {
    title: "Setting up",
    steps: [
      [
        "Take a colour",
        "Each seat has its own colour, symbol and number. Below, N is the number of players.",
      ],
      [
        "Make the deck",
        "Shuffle N − 1 cards of every colour with N − 1 blanks and the wilds: one for four players, two for five or six, three for seven. † The host may choose 1 to N + 2 blanks and 0 to N − 3 wilds.",
      ],
      ["Learn your suspect", "The outliar is drawn by chance, and each player secretly sees one seat."],
      [
        "Deal",
        "Each player gets N − 1 cards. What is left goes face down in a row: the pile. Its cards never change places.",
      ],
    ],
  },
  round: {
    title: "A round",
    intro:
      "Everyone secretly picks one of five actions, and all show them at once. They happen in the order below, and by seat number when several pick the same. † You name your target only when your action comes up, and it cannot be you.",
    kinds: {
      detonate: "The game is over and the outliar wins, even if it was an insider who detonated.",
      vote: "If two or more pick this, the whole table votes, once. If you are the only one, look through one player’s hand instead, take a card, and hand back one († that you held before). You must go through with it, though the two cards may match.",
      peek: "See every card in one player’s hand.",
      trade: "Name a player, who cannot refuse. You each pick a card in secret, and exchange them.",
      swap: "Point at a place in the pile and take its card unseen. One of your own goes in its place.",
    },
    more: [
      [
        "What is public †",
        "The actions, their targets, the places in the pile and the cards in a vote. Any other card is seen only by those who handle it or look at that hand. If a lone voter picks you, you see what went and what came.",
      ],
      [
        "How long it lasts",
        "Rounds go on until one side wins. † Online, 30 rounds with no winner make a draw; the host may change the number.",
      ],
    ],
  },
  ownColour: {
    title: "Own colour first",
    intro:
      "Whenever you give a card away and hold one of your own colour, that is the card you must give. You cannot sit on the votes against you.",
    kinds: [
      [
        "It applies to",
        "Both sides of a trade, a swap with the pile, and the card that a lone voter hands back.",
      ],
      ["It does not apply to", "The card that you play in a vote, or the card that a lone voter takes."],
    ],
  },
  votes: {
    title: "Votes",
    intro:
      "Everyone, whatever action they picked, lays one card face down, and all are turned over together. A colour counts against its seat, a wild against every seat, and a blank against nobody.",
    plays: "plays",
    against: "votes against",
    caption:
      "Four players need three votes. Two yellow stars and a wild make three against seat 3, the outliar, so the insiders win.",
    kinds: [
      ["The outliar has N − 1 or more", "The insiders win."],
      ["An insider has N − 1 or more", "The outliar wins."],
      ["Nobody has enough", "Everyone takes their card back. † The round carries on with the peeks."],
    ],
  },
  points: {
    title: "Points †",
    intro: "In a match of several games, each ending scores like this.",
    columns: ["Ending", "Outliar", "Insiders"],
    rows: [
      ["Insiders win", "Loses N − 1", "Gain 1 each"],
      ["Outliar wins, and no insider detonated", "Gains N − 1", "Lose 1 each"],
      [
        "One or more insiders detonated",
        "Gains all that they lose",
        "Those who did split a loss of N − 1, each share rounded up. The rest score 0.",
      ],
      ["Draw", "0", "0"],
    ],
  },
  questions: {
    title: "Questions",
    kinds: [
      [
        "How can I tell that it is me?",
        "Never from your screen. Watch the others: they collect your colour, trade with you, and play your colour in a vote.",
      ],
      [
        "Why not vote at once?",
        "One insider without the right card is enough to sink it, and a failed vote usually shows the outliar the truth.",
      ],
      [
        "What if I detonate and I am an insider?",
        "The real outliar wins. † In a match, those who detonated pay for it.",
      ],
      ["A detonation and a vote in one round?", "The detonation comes first, so the vote is never held."],
      ["May I talk, or lie?", "Both, at any time. But if you name your suspect, the outliar is listening."],
      [
        "How do I talk to the bots? †",
        "Tap Talk, then what to say and about whom. Everyone reads it in their own language. Bots listen, answer and lie, and they let you choose first. When the game ends, every lie is marked and each bot gives its reason.",
      ],
      [
        "Must I vote against my suspect?",
        "No. Any card in your hand will do, even a blank or your own colour. You cannot play none.",
      ],
      ["Does a wild count against me?", "Yes. It is one vote against every seat, yours included."],
      [
        "Why trade with my suspect?",
        "Own colour first: if they hold their colour, they must give it to you.",
      ],
    ],
  },
  pack: {
    title: "With playing cards",
    intro: "An ordinary pack is enough. Choose the size of your table, and take out these cards.",
    joker: "Joker",
    summary: (total, hand, pile) =>
      `${total} cards in all, with ${hand} of each colour†. Deal ${hand} to each player, and lay the other ${pile} in a row.`,
    aids: "To give everyone a suspect, open one of the aids on Outliar’s card on the home screen: Dealer (a phone each), Moderator (eyes closed) or Pass the phone.",
  },
};
