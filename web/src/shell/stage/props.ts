import type { GameEntry } from "../../kit/game";
import type { NamedSessionProps } from "../props";

/** What each part of the stage is handed. */
export interface Showing extends NamedSessionProps {
  game: GameEntry;
}
