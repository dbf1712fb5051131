import type { Snapshot } from "../../kit/wire/table.gen";
import type { Session } from "../session";

/** What each part of the lobby is handed. */
export interface LobbyProps {
  session: Session;
  table: Snapshot;
}
