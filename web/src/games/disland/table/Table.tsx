import type { TableProps } from "../../module";
import type { Board } from "../wire.gen";
import { Island } from "./Island";

/** The screen on which D-Island is played. */
export function Table({ table, toolbar }: TableProps) {
  const { cells, players } = table.view as Board;
  return (
    <main class="di-table">
      {toolbar}
      <Island cells={cells} pieces={players.map(({ cell }) => cell)} label="D-Island" me={table.seat} />
    </main>
  );
}
