import { SeatMark } from "../../../kit/seats/SeatMark";
import { Card } from "../pieces/Card";
import type { RoundLog } from "../wire.gen";
import { isCounted } from "./reveal/count";
import type { Scene } from "./scene";
import { t } from "./texts";
import { verdict } from "./words";

/** The votes against a seat, out of those that end the game. */
export function Votes({ votes, quorum }: { votes: number; quorum: number }) {
  return (
    <b role="img" aria-label={t("votes", { votes, quorum })}>
      {votes}/{quorum}
    </b>
  );
}

/** Who played which card, and the votes against each seat. */
export function Tally({ scene, round }: { scene: Scene; round: RoundLog }) {
  const { quorum } = scene.board;
  return (
    <div class="ol-tally">
      <ul>
        <li class="ol-legend">
          <span>{t("cast")}</span>
          <span>{t("against")}</span>
        </li>
        {round.tally.map((votes, seat) => (
          <li key={seat} data-reached={votes >= quorum}>
            <Card key={round.votes[seat]} card={round.votes[seat] ?? ""} />
            <SeatMark seat={seat} />
            <Votes votes={votes} quorum={quorum} />
          </li>
        ))}
      </ul>
      <p class="ol-verdict">{isCounted(round) ? verdict(scene, round) : t("counting")}</p>
    </div>
  );
}
