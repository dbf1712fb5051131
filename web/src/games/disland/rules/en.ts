import type { RulesText } from "./text";

export const text: RulesText = {
  welcome:
    "Bluff and short-lived alliances for 3 to 8 players. The original is a Japanese game that was never finished; Parlor fills in what it left open.",
  contents: "Contents",
  legend: "† marks what Parlor decided, where the original rules are silent or were changed.",
  idea: {
    title: "The idea",
    caption: "One cell has gone, and the marked one is next.",
    terms: [
      ["Stay alive", "The island shrinks every turn, and whoever keeps the most lives wins."],
      ["Draw blood", "Your secret weapon demands damage, and fines you if you fall short."],
      ["Trust, briefly", "Allies hit harder and share their wounds, until one plays another card."],
    ],
  },
  setUp: {
    title: "Setting up",
    caption: "Your hand, and your two secrets.",
    terms: [
      [
        "Each player",
        "5 lives of 5 health each, two of each action card, a secret weapon and a secret mutation card. Every piece starts on the centre.",
      ],
      [
        "The island†",
        "19 cells and 12 turns for 3 to 5 players; 37 cells and 18 turns for 6 to 8 (the original has no upper limit). The host can change lives, turns, goals and both decks.",
      ],
      ["In the open†", "Everyone sees lives, health, positions, alliances and the cards played."],
      [
        "Turn order†",
        "By seat, from the first player. Seat 1 begins, and each turn the role moves to the next player still in the game.",
      ],
    ],
  },
  turn: {
    title: "A turn",
    steps: [
      ["Return", "Whoever died last turn comes back on the centre with 5 health.†"],
      [
        "Choose",
        "Lay an action card face down. Allies may confer in private, and may lie. A leader hands two cards to a partner (it chooses which partner†), who picks the one to play and gives the other back. A chain settles from the bottom up, so you see your leader’s cards only once your own is down.†",
      ],
      ["Reveal", "All cards turn over. Two allies with different cards part on the spot."],
      [
        "Mutate",
        "All decide at once, in secret, whether to use their mutation card, and on whom.† If that changes a card, allies compare again.",
      ],
      [
        "Act",
        "Negotiations, then attacks, then moves, each in turn order. Afterwards anyone may end alliances, all at once and in secret.†",
      ],
      [
        "Take damage",
        "It all lands together. At 0 health you lose a life and leave the board, with 0 health until you return.† You keep your allies, unless that was your last life: then you are out.",
      ],
      ["Sink", "The marked cell goes under, and another is marked."],
    ],
    note: "A played card is spent. After every third turn, all six come back.",
  },
  actions: {
    title: "The three actions",
    cards: {
      negotiate:
        "Offer an alliance to anyone, at any distance, who is not your ally yet,† or to nobody.† If they accept, you are the leader and they are your partner.",
      attack:
        "Strike another player on your cell, or nobody,† for your weapon’s points. The damage is announced,† so attacking alone hints at what you hold.",
      move: "Take up to two steps, or stay. Sunk cells can be neither entered nor crossed.†",
    },
  },
  alliances: {
    title: "Alliances",
    intro: "An alliance is always two players, a leader and a partner, but you can be in several.",
    caption:
      "Arrows run from leader to partner. Player 1 leads 2, who leads 3; later, player 4 came to lead 3 too. If all show the same card, 1 commands 2 and 3, and 4 acts alone.",
    terms: [
      [
        "Once a leader",
        "You can never again join as a partner. This counts from the next turn,† so a whole chain can form at once.",
      ],
      [
        "Offers†",
        "All are named first, then answered, in turn order. The earlier offer makes the older alliance. One that would close a ring of leaders lapses.",
      ],
      [
        "Offers that cross",
        "The two must agree who leads. Each names a leader in secret, and different names mean no alliance.†",
      ],
      [
        "Command",
        "From the turn after they ally, a leader makes the choices of its partner’s action. The partner still answers offers and ends alliances for itself.†",
      ],
      [
        "Squads†",
        "With several leaders, you obey the oldest alliance. Command runs up the chain, and the player at the top forms a squad with all below.",
      ],
    ],
  },
  talk: {
    title: "Talk†",
    terms: [
      [
        "Saying",
        "Tap Talk to promise a card, or to propose a card, an alliance, a truce or a target. Say it to everyone, or to one ally in private.",
      ],
      [
        "Answering",
        "A proposal to you comes with Yes and No. Bots let you lay your card first, so there is time to confer.",
      ],
      [
        "Lying",
        "No promise binds you, but bots remember who kept one. When the game ends, the broken ones are marked.",
      ],
    ],
  },
  damage: {
    title: "Sharing damage",
    caption:
      "Players 1 and 2 attack together for seven. Their target, player 3, shares it with its leader, player 4: three each, and the one left over goes to the leader.",
    terms: [
      [
        "One attack a squad",
        "It comes from the top player’s cell and adds up every member’s points, wherever they stand.† It may be aimed at a member, who then adds nothing.†",
      ],
      [
        "Equal shares",
        "The target splits the damage with its direct allies, near or far, except those in the attacking squad.†",
      ],
      [
        "The remainder",
        "It goes to the leader: the target itself if it leads one of the sharers or stands alone, otherwise its oldest leader among them.†",
      ],
    ],
  },
  sinking: {
    title: "Sinking",
    caption: "Player 1 leaves the marked cell in time. Player 2 stays, and loses a life.",
    terms: [
      [
        "A turn’s warning",
        "At the end of each turn but the last,† the first player marks a cell, even while off the board; if out, the next player does. It sinks one turn later, killing anyone on it.",
      ],
      ["The centre", "It can never be marked. It is safe from the sea, and from nothing else."],
    ],
  },
  end: {
    title: "The reckoning",
    intro:
      "The game ends after the last turn, or once at most one player is left.† Those who are out have lost. Everyone else, even a sole survivor, shows their weapon and pays.",
    caption: "Player 3 survived best, but never fought. Player 1 wins.",
    columns: ["Player", "Lives", "Quota", "Goal", "Left"],
    rows: [
      ["1 Chainsaw", "3", "met", "none", "3"],
      ["2 Stun gun", "3", "met", "−1", "2"],
      ["3 Crossbow", "4", "−2", "−1", "1"],
    ],
    terms: [
      [
        "Quota",
        "Deal as much damage as your weapon has points. Each point short costs a life; more than enough costs nothing.†",
      ],
      ["Goal", "Missing your weapon’s goal costs a life, unless the host has switched goals off."],
      [
        "The winner",
        "Most lives left, then most health, then most damage dealt.† A full tie shares the win, and if no one has a life left, no one wins.† In a match, the winners of each game split one point.",
      ],
      [
        "What counts†",
        "Everyone who adds to an attack has attacked. If it hurt another player, each has dealt their own points, and has taken a life from anyone it hurt who died of damage that turn.",
      ],
    ],
  },
  weapons: {
    title: "Weapons",
    intro: "The number is both the damage of an attack and your quota. Beside each weapon is its goal.",
    goals: {
      handgun: "Take a life from three different players; in a game of three, from both others.†",
      fruit_knife: "Attack an ally twice. Anyone allied with you when the turn began counts.†",
    },
  },
  mutations: {
    title: "Mutation cards",
    intro:
      "Yours works once, and is spent even if its target proves immune or out of range. Cards resolve in this order, then in turn order.†",
    effects: {
      teleportation:
        "Jump to any standing cell. This turn nobody affects you: you are no target, share no damage, and obey no leader, though your partners still obey you.† The sea can still take you.",
      charm:
        "Throw away a player’s card and name its action instead: any of the three, which counts as the card shown.† The details are not yours to choose.",
      machine_empathy:
        "Swap weapons with a player for good† (the host can restore the original’s one turn). Points and goals travel; what each of you has achieved stays.",
      polymorphism:
        "Swap places with a player, and stay there.† If you share a cell, this turn’s attacks and offers aimed at one reach the other. This works at any distance and before Matter Eater; a squad can hit its own member in full, and an offer that is no longer allowed lapses.†",
      adrenaline:
        "Split up to 3 extra points between attack and health for this turn. The extra health is used first, and the rest of it fades.†",
      energy_field: "Take no damage this turn. Your share simply vanishes, but sinking still kills.†",
    },
  },
  extra: {
    title: "The extra deck†",
    intro:
      "The original names these eight and stops there. The effects are Parlor’s own, for a host to shuffle in. They resolve after the others, and none counts as an attack. Precognition fails if you were charmed; a player under Electroshock is in no squad and breaks its chain; Empathy moves damage only once.",
  },
  party: {
    title: "Party rules†",
    intro:
      "Parlor’s own short game, for a room full of people. Choose Party when you set up a table. Only what follows is different.",
    terms: [
      [
        "A tiny island",
        "7 cells, 6 turns and 3 lives. Pieces start scattered round the centre, and the first player is drawn by lot. If the host adds turns, the island grows.",
      ],
      [
        "A longer reach",
        "An attack or an Electroshock reaches your own cell and those next to it. From the centre you reach the whole ring, and it reaches you.",
      ],
      [
        "Simple alliances",
        "Everyone lays their own card, and a leader commands only attacks. Anyone may join, even after leading. If two offers cross, the earlier one stands. To leave, play a different card.",
      ],
      [
        "Fewer questions",
        "Mutation cards are offered only when an attack can land, when someone stands on the marked cell, and in the last turn. A lone enemy in reach is struck at once, unless a mutation card is in effect. A move that makes no difference makes itself.",
      ],
      [
        "Matter Eater",
        "It swallows every attack on you, and on allies of yours unless you are in the attacking squad.",
      ],
    ],
  },
  partyWeapons: {
    title: "Party weapons†",
    intro: "Five weapons have other points, and every weapon has a goal.",
    goals: { handgun: "Take a life from a player whom nobody else’s attack hurt that turn." },
  },
};
