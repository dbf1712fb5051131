// What the table's ending and the stage's have in common.
import type { Mood } from "../../../kit/seats/faces";
import type { Board, Outcome, Reckoning } from "../wire.gen";
import { Portrait } from "./plates";
import { playerNames, type Scene } from "./scene";
import { t } from "./texts";

/** Who won, and why. There is no outcome of a game that was abandoned. */
export function headlines(scene: Scene, outcome: Outcome | null) {
  if (!outcome) return [t("abandoned"), t("nobody_won")];
  const { winners } = outcome;
  if (!winners.length) return [t("no_winner"), t("no_winner_why")];
  if (winners.join() === `${scene.me}`) return [t("you_win"), t("ranking")];
  return [t("wins", { count: winners.length, names: playerNames(scene, winners) }), t("ranking")];
}

/** The players, the best first. */
export function ranked({ players }: Board, outcome: Outcome | null) {
  const last = players.length + 1;
  return players
    .map((player, seat) => ({ player, seat, reckoning: outcome?.players[seat] }))
    .sort((a, b) => (a.reckoning?.rank || last) - (b.reckoning?.rank || last));
}

export const moodAtEnd = (reckoning?: Reckoning): Mood =>
  reckoning?.rank === 1 ? "glad" : reckoning?.rank === 0 ? "out" : "calm";

export function Winners({ seats }: { seats: number[] }) {
  return (
    <div class="di-winners">
      {seats.map((seat) => (
        <Portrait key={seat} seat={seat} mood="glad" leads />
      ))}
    </div>
  );
}
