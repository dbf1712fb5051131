import type { GameEntry } from "../../kit/game";
import type { Snapshot } from "../../kit/wire/table.gen";
import type { Session } from "../session";

/** What each part of the stage is handed. */
export interface Showing {
  game: GameEntry;
  table: Snapshot;
  names: string[];
  session: Session;
}
