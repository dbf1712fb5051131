// Generated from Go by `make web`. Do not edit.

/** Scene is one moment of a deal, as one viewer may see it. */
export interface Scene {
  /** Status is one line on how things stand. The page itself says whose turn it is. */
  status: Text;
  /** Middle is what lies in the middle of the table. */
  middle: Area;
  /** Seats holds what lies before each seat, in order. The page adds the players' names and scores. */
  seats?: Area[];
  /** Log is what has happened in this deal, the oldest first. Only add to it: a new line is read out to
   * screen readers, and captions that step of a replay. */
  log?: Text[];
  /** Round is a number that changes when a new turn or round begins, which is where a replay jumps to. */
  round?: number;
}

/** Area is a part of the table. */
export interface Area {
  /** Note is a few words, such as a seat's role or its last move. */
  note: Text;
  /** Zones holds its cards and dice. */
  zones?: Zone[];
  /** Counters holds its numbers, such as coins or lives. */
  counters?: Counter[];
  /** Out dims a seat that is out of the deal. */
  out?: boolean;
}

/** Zone is a row of pieces, such as a hand or a pile. */
export interface Zone {
  /** Label names the row, and may be empty. */
  label?: string;
  /** Pieces is what lies in it, from left to right. */
  pieces?: Piece[];
}

/** Counter is a number with a name. */
export interface Counter {
  /** Label says what is counted. */
  label: string;
  /** Value is how many. */
  value: number;
}

/** Piece is a card or a die. */
export interface Piece {
  /** Shape says which. */
  shape: Shape;
  /** Face is what it shows, and empty if that is hidden. A die shows 1 to 6 as pips. */
  face?: string;
  /** Colour tints the face. Put whatever it stands for in the face too, since not everyone sees colours. */
  colour?: Colour;
  /** Marked makes it stand out. */
  marked?: boolean;
  /** Action is played by tapping the piece, whenever it is legal. */
  action?: string;
}

/** Shape is a kind of piece. */
export type Shape = "card" | "die";

/** Colour is a tint that reads well in the light theme and the dark one. */
export type Colour = "blue" | "green" | "red" | "yellow";

/** Text is words with arguments, which [Say] makes. The zero value says nothing. */
export interface Text {
  /** Key is the words, or their key among the translations. */
  key: string;
  /** Args fills in {0}, {1} and so on. One that is shown as text or on a card is translated too. */
  args?: string[];
}
