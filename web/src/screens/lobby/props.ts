import type { Session } from "../../transport/session";
import type { Snapshot } from "../../wire/table.gen";

/** What each part of the lobby is handed. */
export interface LobbyProps {
  session: Session;
  table: Snapshot;
}
