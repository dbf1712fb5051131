import { SeatMark } from "../../../kit/seats/SeatMark";
import { ActionIcon } from "../pieces/ActionIcon";
import type { MoveLog, RoundLog } from "../wire.gen";
import { Cards } from "./Cards";
import type { Scene } from "./scene";
import { Tally } from "./Tally";
import { t } from "./texts";
import { cardsShown, moveWords, namesOf } from "./words";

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
export function Round({ scene, round, live }: { scene: Scene; round: RoundLog; live: boolean }) {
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
