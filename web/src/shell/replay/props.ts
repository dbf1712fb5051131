import type { GameEntry, GameModule } from "../../kit/game";
import type { Moment } from "../../kit/links/route";
import type { Move } from "./moment";
import type { Source } from "./source";

/** What is being replayed, and where the replay stands. */
export interface PlayerProps {
  game: GameEntry;
  screen: GameModule;
  source: Source;
  /** The table's id, unless the record came from a file. */
  table?: string;
  match?: number;
  moment: Moment;
  move: Move;
  link: string;
}
