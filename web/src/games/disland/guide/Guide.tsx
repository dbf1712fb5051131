import type { Snapshot } from "../../../wire/table.gen";
import type { Board } from "../wire.gen";

export function Guide(_: { table: Snapshot; board: Board }) {
  return null;
}
