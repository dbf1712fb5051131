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
  /** Words is set for a game that describes itself to the plain screen. */
  words?: Words;
}

/** Words is all of a plain.Screen but its scenes. */
export interface Words {
  title?: string;
  tagline?: string;
  rules?: string;
  actions?: { [key: string]: string };
  translations?: { [key: string]: { [key: string]: string } };
}
