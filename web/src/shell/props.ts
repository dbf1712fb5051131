import type { Snapshot } from "../kit/wire/table.gen";
import type { Session } from "./session";

/** A viewer's session, and its table as it is being drawn. */
export interface SessionProps {
  session: Session;
  table: Snapshot;
}

/** The same, with the name to show for each seat. */
export interface NamedSessionProps extends SessionProps {
  names: string[];
}
