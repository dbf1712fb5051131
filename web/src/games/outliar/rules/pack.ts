export type Suit = "♠" | "♥" | "♦" | "♣";

/** A joker has no suit. */
export interface PlayingCard {
  rank: string;
  suit?: Suit;
}

const SUITS: Suit[] = ["♠", "♥", "♦", "♣"];
const LOW = ["A", "2", "3", "4", "5", "6"];
const HIGH = ["7", "8", "9", "10", "J", "Q"];
const JOKERS: PlayingCard[] = [{ rank: "★" }, { rank: "★" }];

const ofRank = (rank: string): PlayingCard[] => SUITS.map((suit) => ({ rank, suit }));
const HALF_SUITS = SUITS.flatMap((suit) => [LOW, HIGH].map((half) => half.map((rank) => ({ rank, suit }))));

/** The cards to take from one pack, for each of the game's cards: "c0" and on, "blank" and "wild". */
export function packFor(players: number): [card: string, cards: PlayingCard[]][] {
  const [colours, blanks, wilds] =
    players <= 5 ? [LOW.map(ofRank), ofRank("K"), JOKERS] : [HALF_SUITS, HALF_SUITS[7] ?? [], ofRank("K")];
  const each = players - 1;
  return [
    ...colours
      .slice(0, players)
      .map((cards, seat): [string, PlayingCard[]] => [`c${seat}`, cards.slice(0, each)]),
    ["blank", blanks.slice(0, each)],
    ["wild", wilds.slice(0, Math.floor(each / 2))],
  ];
}
