import { SeatMark } from "../../../kit/seats/SeatMark";
import { ActionIcon } from "../pieces/ActionIcon";
import { Card } from "../pieces/Card";
import { Portrait } from "../pieces/Portrait";
import type { RoundLog } from "../wire.gen";
import { Aim } from "./Aim";
import type { Scene } from "./scene";
import { t } from "./texts";
import { moveWords } from "./words";

/** Earlier rounds are left to the log. */
const COLUMNS = 3;

function Deed({ scene, round, seat }: { scene: Scene; round?: RoundLog; seat: number }) {
  const move = round?.moves.find((each) => each.seat === seat);
  if (!round || !move) return <td />;
  const words = moveWords(scene, move);
  const vote = round.votes[seat];
  return (
    <td title={words}>
      <span>
        <span role="img" aria-label={words}>
          <ActionIcon verb={move.verb} />
          <Aim move={move} />
        </span>
        {vote && <Card card={vote} />}
      </span>
    </td>
  );
}

/** Each player's last few rounds side by side: what they did, to whom, and the card that they voted with. */
export function History({ scene }: { scene: Scene }) {
  const { board, names, me } = scene;
  const first = Math.max(0, board.log.length - COLUMNS);
  const rounds = Array.from({ length: COLUMNS }, (_, column) => first + column);
  return (
    <table class="ol-history" aria-label={t("history")}>
      <thead>
        <tr>
          <td />
          {rounds.map((index) => (
            <th key={index} scope="col">
              {t("round", { round: index + 1 })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name, seat) => (
          <tr key={seat} data-mine={seat === me}>
            <th scope="row" title={name}>
              <span>
                <Portrait seat={seat} />
                <SeatMark seat={seat} />
                <span class="visually-hidden">{name}</span>
              </span>
            </th>
            {rounds.map((index) => (
              <Deed key={index} scene={scene} round={board.log[index]} seat={seat} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
