// Generated from Go by `make web`. Do not edit.
import type { Option } from "./game.gen";

/** Info describes a game for one number of seats, so that a start screen needs no rules. */
export interface Info {
  name: string;
  min_seats: number;
  max_seats: number;
  seats: number;
  bots: string[];
  /** StandIn is the bot that plays for a person who is away. */
  stand_in: string;
  options: Option[];
  /** Coached is a game with hints and reviews. */
  coached: boolean;
  /** Talks is a game with statements. */
  talks: boolean;
  /** Words is set for a game that describes itself to the plain screen. */
  words?: Words;
}

/** Words is all of a plain.Screen but its scenes. */
export interface Words {
  title?: string;
  tagline?: string;
  rules?: string;
  actions?: { [key: string]: string };
  statements?: { [key: string]: string };
  translations?: { [key: string]: { [key: string]: string } };
}

/** Talk is what one viewer knows of a deal's statements. */
export interface Talk {
  /** Legal is what the viewer may say now, in public or in any of Channels. */
  legal: string[];
  channels?: number[][];
  /** Said is what the viewer has heard in this deal, the oldest first. */
  said: Said[];
  /** Reasons is why each bot did what it did, once the deal has ended. */
  reasons?: Reason[];
}

/** Said is a statement that was made. */
export interface Said {
  seat: number;
  statement: string;
  /** Channel is the seats that heard it, and absent if everyone did. */
  channel?: number[];
  /** Moment is the game's own number for when it was said. */
  moment: number;
  /** Lie marks a false claim or a broken promise, once the deal has ended. */
  lie?: boolean;
}

/** Reason is a bot's account of a deal, spelled like a statement. */
export interface Reason {
  seat: number;
  statement: string;
}
