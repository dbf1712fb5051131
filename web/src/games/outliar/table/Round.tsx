import { SeatMark } from "../../../kit/seats/SeatMark";
import { ActionIcon } from "../pieces/ActionIcon";
import { Card } from "../pieces/Card";
import type { MoveLog, RoundLog } from "../wire.gen";
import { Cards } from "./Cards";
import { isCounted } from "./reveal/count";
import type { Scene } from "./scene";
import { t } from "./texts";
import { cardsShown, moveWords, namesOf, verdict } from "./words";

interface RoundProps {
  scene: Scene;
  round: RoundLog;
}

/** Who played which card, and the votes against each seat. */
export function Tally({ scene, round }: RoundProps) {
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
            <b role="img" aria-label={t("votes", { votes, quorum })}>
              {votes}/{quorum}
            </b>
          </li>
        ))}
      </ul>
      <p class="ol-verdict">{isCounted(round) ? verdict(scene, round) : t("counting")}</p>
    </div>
  );
}

function Move({ scene, move, active }: { scene: Scene; move: MoveLog; active: boolean }) {
  const shown = cardsShown(move, scene.me);
  return (
    <li
      data-active={active}
      data-pending={!move.done && !active && move.verb !== "detonate"}
      data-private={shown.length > 0}
    >
      <ActionIcon verb={move.verb} />
      <SeatMark seat={move.seat} />
      <p>{moveWords(scene, move)}</p>
      {shown.length > 0 && (
        <div class="ol-shown">
          {shown.map(({ label, cards }) => (
            <span key={label}>
              {label}
              <Cards cards={cards} />
            </span>
          ))}
        </div>
      )}
    </li>
  );
}

/** A round's moves in the order that they resolve. Those who call a vote together share a line. */
export function Round({ scene, round, live }: RoundProps & { live: boolean }) {
  const { stage, actor } = scene.board;
  const callers = round.moves.filter(({ verb, lone }) => verb === "vote" && !lone);
  return (
    <ol class="ol-round">
      {round.moves.map((move) => {
        if (!callers.includes(move))
          return <Move key={move.seat} scene={scene} move={move} active={live && actor === move.seat} />;
        return (
          move === callers[0] && (
            <li key={move.seat} data-active={live && (stage === "voting" || stage === "tallied")}>
              <ActionIcon verb="vote" />
              <p>
                {t("called_vote", {
                  names: namesOf(
                    scene,
                    callers.map(({ seat }) => seat),
                  ),
                })}
              </p>
              {round.tally.length > 0 && <Tally scene={scene} round={round} />}
            </li>
          )
        );
      })}
    </ol>
  );
}
