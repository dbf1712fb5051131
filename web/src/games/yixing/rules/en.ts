import type { Figures } from "./house";
import type { RulesText } from "./text";

const flowers = (count: number) => `${count} ${count === 1 ? "flower" : "flowers"}`;

export const text = (h: Figures): RulesText => ({
  welcome:
    "The quick, friendly mahjong of Yixing, the teapot town. Four players, six patterns, and scores counted in flowers. A minute’s reading is enough to sit down.",
  contents: "Contents",
  legend: "† The source of the Standard rules leaves this point open, so Parlor settled it.",
  changes: {
    title: "House rules",
    intro:
      "The figures on this page are yours. Where a sentence below differs from this list, the list holds.",
    columns: ["House rule", "Yours", "Standard"],
  },
  start: {
    title: "How to play",
    groups: { chow: "Chow", pung: "Pung", kong: "Kong", pair: "Pair" },
    steps: [
      [
        "Build four sets and a pair",
        "A set is a run of three in one suit (a chow), three alike (a pung) or four alike (a kong).",
      ],
      [
        "Draw one, discard one",
        "You hold 13 tiles. Each turn, take a new one and let go of the one that helps least.",
      ],
      [
        "Use other players’ discards",
        "When a discard finishes one of your sets, a button appears. Take it or pass.",
      ],
      [
        "Win with enough flowers",
        `You need ${flowers(h.discard)} to win on a discard, or ${h.selfDrawn} on your own draw.${h.concealed ? ` Claim no sets and you already have ${h.concealed}.` : ""}`,
      ],
    ],
    note: "The table offers only legal moves and does the scoring for you. This page describes the Standard rules; the last section shows how Rulebook differs.",
  },
  tiles: {
    title: "The tiles",
    intro: "There are 144: four copies of every suited tile and honour, and one of each flower tile.",
    suits: {
      characters: ["Characters", "One to nine, by the numeral on top."],
      dots: ["Dots", "Count the circles."],
      bamboo: ["Bamboo", "Count the sticks. The swallow is the one."],
      honours: ["Honours", "Four winds and three dragons. They never form a run."],
      flowers: [
        "Flower tiles",
        "Four seasons and four plants, each worth one flower. They sit beside your hand.",
      ],
    },
  },
  play: {
    title: "Play",
    steps: [
      [
        "The deal",
        "Chance picks the first dealer, who is East. Each player gets 13 tiles. East draws first, then South, West and North.",
      ],
      [
        "Flower tiles",
        "Show the tile and take another from the back of the wall. Those in the deal are replaced before play begins, starting with East.",
      ],
      ["Your turn", "Draw, then discard. If the tiles allow, you may win or declare a kong instead."],
      [
        "The end of the wall",
        "Every tile is played; none is kept back. Once the wall is empty there are no kongs, and the final discard can only be taken to win. When someone needs a tile, even for a flower, and none is left, the hand is a draw.",
      ],
      [
        "The next hand",
        "A dealer who wins, or whose hand is a draw, deals again. Otherwise the deal moves on, and the winds move with it.",
      ],
      [
        "The match",
        "Four changes of dealer make a round. A match lasts one round†, or as many rounds or hands as the host chooses. Repeats and draws count as hands.",
      ],
    ],
  },
  claims: {
    title: "Claims and kongs",
    intro:
      "When several players want a discard, a win comes first, then a kong or pung, then a chow. If more than one can win, only the first in turn after the discarder does†. Play carries on from whoever took the tile.",
    kinds: [
      [
        "Chow",
        "Finish a run with a discard from the player on your left. Then discard; no kong may come first.",
        "chow",
      ],
      ["Pung", "Join anyone’s discard to your pair. Then discard; no kong may come first."],
      [
        "Exposed kong",
        "Join anyone’s discard to your three alike. Every kong earns a replacement from the back of the wall.",
      ],
      ["Concealed kong", "After drawing, declare four alike from your hand. Everyone sees which tile it is."],
      ["Added kong", "After drawing, add the fourth tile to a pung that you claimed earlier."],
      [
        "Robbing a kong",
        "If another player’s added tile completes your hand, you may win on it, and their kong goes back to a pung. No other kong can be robbed.",
      ],
    ],
  },
  bans: {
    title: "Bans",
    kinds: [
      [
        "After a chow",
        "You cannot at once discard the same tile as the one you took. If that would leave you nothing to discard, you cannot chow.",
        "chow",
      ],
      ["After passing a pung", "You cannot pung that tile until you next draw."],
      [
        "After passing a win",
        "You cannot win on that tile from a discard or a robbed kong until you next draw. Turning down a self-drawn win counts too.",
      ],
    ],
    note: "A replacement tile lifts a passing ban; a chow or pung does not. You pass only what you were offered: choosing a smaller claim passes the bigger one, but losing a tile to another player’s claim passes nothing.",
  },
  shapes: {
    title: "Winning shapes",
    intro:
      "If your tiles can be read in more than one way, the best-paying way counts. In the pictures, declared sets are underlined and the winning tile is raised.",
    kinds: {
      sets: ["Four sets and a pair", "The usual way to win. A kong counts as one set."],
      sevenPairs: [
        "Seven pairs",
        h.fourAsTwoPairs ? "Four alike count as two pairs." : "All seven must be different†.",
      ],
      unrelated: [
        "Thirteen unrelated†",
        `Only if the host switches it on. Fourteen different tiles, no declared set, and numbers in the same suit at least 3 apart. It is a pattern worth ${flowers(h.unrelated)}, and scores Concealed too.`,
      ],
      loneTile: [
        "Lone tile†",
        `${h.oneWait ? "Your hand waits on just one kind of tile." : "All four sets are declared, concealed kongs included, and your only remaining tile waits for its twin."} It has a minimum of its own, and usually doubles the score.`,
      ],
    },
  },
  patterns: {
    title: "Patterns",
    intro: `Your flowers come from patterns, from sets, and from flower tiles at one each. Patterns add up${h.discount ? `, but each one after the first is worth ${h.discount} less` : " in full"}.`,
    worth: flowers,
    kinds: {
      concealed: [
        "Concealed",
        "You have claimed no set. You may still declare a concealed kong, or win on a discard.",
      ],
      allPungs: ["All pungs", "Every set is a pung or a kong, declared or not."],
      halfFlush: ["Half flush", "A single suit, together with honours."],
      fullFlush: ["Full flush", "A single suit and nothing else."],
      sevenPairs: ["Seven pairs", "It always scores Concealed too."],
      allHonours: ["All honours", "A complete hand with nothing but winds and dragons."],
    },
  },
  sets: {
    title: "Flowers for sets",
    columns: ["Tiles", "Open pung", "Hidden pung", "Open kong", "Hidden kong"],
    rows: { valued: "Dragons, your own wind", wind: "Other winds", suited: "Suited tiles" },
    note: "An added kong is open, and so is a pung that you finish by winning on someone else’s tile. Chows and pairs earn nothing, and Seven pairs has no sets.",
  },
  minimums: {
    title: "Minimums",
    intro: "A complete hand wins only with enough flowers, counted before any multiplier.",
    kinds: [
      ["On a discard", `${flowers(h.discard)}, or ${h.loneDiscard || "none"} with a lone tile.`],
      [
        "Self-drawn",
        `${flowers(h.selfDrawn)}, or ${h.loneSelfDrawn || "none"} with a lone tile. A win with no flowers is paid as 1†.`,
      ],
      ["Robbing a kong", h.robbingAsDiscard ? "The same as on a discard." : "The same as self-drawn†."],
    ],
  },
  multipliers: {
    title: "Multipliers",
    intro: "Each of these doubles the score, so two together make ×4.",
    kinds: [
      ["Lone tile", "You win with a lone tile, as above.", "double_lone_tile"],
      [
        "Kong’s replacement",
        "You win on the tile drawn for a kong. If that is a flower tile, the bonus passes to its replacement†. A flower’s replacement alone earns no bonus.",
        "double_kong_replacement",
      ],
      ["Last tile", "You draw the wall’s final tile and win on it.", "double_last_tile"],
      [
        "Heavenly win",
        "The dealer wins on the first draw, flower replacements included, before any set is declared.",
        "double_heavenly",
      ],
      ["Earthly win†", "Another player does the same, before anyone has declared a set.", "double_earthly"],
    ],
  },
  payments: {
    title: "Payments",
    intro: "Points are flowers times multipliers. Who pays depends on where the winning tile came from.",
    kinds: [
      ["On a discard", "The discarder pays; the other two pay nothing."],
      ["Self-drawn", "All three opponents pay the full points."],
      ["Robbing a kong", `The player who was robbed pays ${h.robbed} times the points, alone.`],
      [
        "The final discard",
        "Whoever gives away a win with it pays 3 times the points.",
        "triple_last_discard",
      ],
      [
        "Dealer streak",
        `Each time that the dealer keeps the deal, the multiplier on whatever the dealer pays or receives rises by one, up to ×${h.streakCap}†.`,
        "dealer_streak",
      ],
      ["The limit", `Nobody pays more than ${h.maxPoints} in a hand.`, "max_points"],
    ],
  },
  examples: {
    title: "Worked examples",
    intro: "You sit South, and the dealer has no streak.",
    noWin: "No win",
    ways: { self: "Self-drawn", discard: "On a discard", rob: "Robbing a kong" },
    kinds: {
      concealed: ["Concealed, on a discard", "Concealed is 4 flowers. The discarder pays 4."],
      tooSmall: [
        "One flower short",
        "The chow rules out Concealed. Two flower tiles make 2, and a discard needs 3.",
      ],
      selfDrawn: ["The same hand, self-drawn", "Now 2 flowers are enough. Three players pay 2 each."],
      dragon: [
        "A dragon pung, on a discard",
        "The discard makes the pung open: 2, plus 1 flower tile. The discarder pays 3.",
      ],
      stacked: [
        "Three patterns, self-drawn",
        "All pungs 6 + Half flush 6 + Concealed 4 − 2 = 14. Three players pay 14 each.",
      ],
      loneTile: [
        "A lone tile, self-drawn",
        "No flowers is paid as 1, doubled for the lone tile. Three players pay 2 each.",
      ],
      robbed: ["Robbing a kong", "Concealed 4 + 1 flower tile = 5. The robbed player pays 5 × 6."],
    },
  },
  presets: {
    title: "The two presets",
    intro:
      "No two tables in Yixing agree on everything. Start from either preset, then change any house rule before the match.",
    columns: ["House rule", "Standard", "Rulebook"],
    rows: [
      [
        "Flower for winning",
        "None; a win with 0 is paid as 1†",
        "1 if the hand has no pattern. Every hand counts 1 less towards the minimum",
      ],
      ["Minimum on a discard", "3", "3"],
      ["Minimum self-drawn", "2", "2"],
      ["Minimum robbing a kong", "As self-drawn†", "As on a discard"],
      ["Minimum with a lone tile", "1 on a discard, 0 self-drawn", "Always 1"],
      [
        "Lone tile (a host may instead count any wait on just one tile, ignoring tiles held four times)",
        "Four declared sets†",
        "Four declared sets",
      ],
      ["Seven pairs", "On; all different†", "Off; if on, four alike make two pairs"],
      ["Thirteen unrelated", "Off", "Off"],
      [
        "Doubles",
        "Lone tile, kong’s replacement, last tile, heavenly, earthly",
        "Lone tile, kong’s replacement, last tile",
      ],
      ["Robbed kong", "The robbed player pays ×6", "The robbed player pays ×3"],
      ["Win on the final discard", "Paid as usual", "The discarder pays ×3"],
      ["Dealer streak", "Up to ×4†", "No bonus"],
      [
        "Banned after a chow",
        "The tile taken",
        "The run’s far end too: take 3 with 4 and 5, and 3 and 6 are banned. No ban on your fourth set",
      ],
      [
        "The wall’s last tile",
        "Must be drawn",
        "Each in turn may refuse it, unless it is a replacement; if all do, the hand is a draw. Whoever gets it must win on it or discard it",
      ],
      [
        "Flower tiles in the deal",
        "Replaced before play",
        "Replaced on your first turn, after you draw or claim",
      ],
      ["A kong’s replacement is a flower", "The bonus carries on†", "The bonus is lost"],
      ["Match length", "One round†", "Four rounds"],
    ],
    note: "Rulebook follows the written local rules that the Salasasa platform publishes.",
  },
});
