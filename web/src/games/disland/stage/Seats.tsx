import { paint } from "../../../kit/seats/looks";
import { awaitedAmidTalk } from "../../../kit/talk/waiting";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { Portrait, Standing, Tags } from "../table/plates";
import { moodOf } from "../table/poses";
import { isLeader, type Scene } from "../table/scene";
import type { Beat } from "../table/story";
import { t } from "../table/texts";
import { Name } from "./Name";
import "./seats.css";

interface SeatsProps {
  scene: Scene;
  beat: Beat;
  table: Snapshot;
}

/** The players, down the left of the island and then down its right. Those who are awaited are lit. */
export function Seats({ scene: { board, names }, beat, table }: SeatsProps) {
  const awaited = awaitedAmidTalk(table, board.ask === "card").seats;
  const plates = board.players.map((player, seat) => (
    <li
      key={seat}
      class="ds-seat"
      style={paint(seat)}
      data-awaited={awaited.includes(seat)}
      data-gone={player.cell === null}
    >
      <span class="ds-speaker" data-seat={seat}>
        <Portrait seat={seat} mood={moodOf(board, seat, beat)} leads={isLeader(board, seat)} />
      </span>
      <div class="ds-standing" data-keep-clear>
        <Name name={names[seat]} />
        <Standing board={board} player={player} awaited={table.waiting_for.includes(seat)} />
      </div>
      <Tags player={player} />
    </li>
  ));
  const half = Math.ceil(plates.length / 2);
  return (
    <>
      <ul class="ds-seats" data-side="left" aria-label={t("players")}>
        {plates.slice(0, half)}
      </ul>
      <ul class="ds-seats" data-side="right" aria-label={t("players")}>
        {plates.slice(half)}
      </ul>
    </>
  );
}
