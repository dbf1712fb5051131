import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import type { GameEntry } from "../../kit/game";
import { useSignalOf, useSlice } from "../../kit/signals";
import { transport } from "../../kit/transport";
import { useLoad } from "../../kit/ui/useLoad";
import type { Snapshot } from "../../kit/wire/table.gen";
import { seatNames } from "../bots";
import { Session } from "../session";
import { Canvas } from "./Canvas";

function Game({ game, table, session }: { game: GameEntry; table: Snapshot; session: Session }) {
  const load = useLoad(async () => game.loadStage?.());
  const live = useSignalOf(table);
  const names = useSlice(() => seatNames(live.value.seats));
  const Drawn = load.value?.default;
  return (
    <div class="stage-game">
      {Drawn && <Drawn table={table} names={names} onEvents={session.onEvents} takeNews={session.takeNews} />}
    </div>
  );
}

export function Stage({ id }: { id: string }) {
  const [session] = useState(() => new Session(transport, { id }));
  useEffect(() => () => session.close(), [session]);
  const table = session.table.value;
  const game = findGame(table?.game);
  return (
    <Canvas>
      {game && table && table.status !== "waiting" && (
        <Game key={`${game.name}/${table.match}`} game={game} table={table} session={session} />
      )}
    </Canvas>
  );
}
