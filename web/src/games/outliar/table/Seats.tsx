import { paint } from "../../../kit/seats/looks";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Icon } from "../../../kit/ui/Icon";
import { ActionIcon } from "../pieces/ActionIcon";
import { Card } from "../pieces/Card";
import { Portrait } from "../pieces/Portrait";
import { moodOf } from "./mood";
import type { Beat } from "./reveal/beats";
import { Seen } from "./Seen";
import { activeMove, openRound, roleOf, type Scene } from "./scene";
import { Votes } from "./Tally";
import { t } from "./texts";
import { type SeatControls, useSeatTaps } from "./useSeatTaps";
import { actionName } from "./words";

interface SeatProps {
  scene: Scene;
  seat: number;
}

/** Whether a seat has chosen, and then what. */
function Choice({ scene: { board }, seat, awaited }: SeatProps & { awaited: boolean }) {
  const move = openRound(board)?.moves.find((each) => each.seat === seat);
  if (!move || board.stage === "voting") {
    return (
      <span class="ol-choice" data-state={awaited ? "thinking" : "ready"}>
        {awaited ? <i aria-hidden="true">···</i> : <Icon name="check" />}
        <small>{t(awaited ? "thinking" : "ready")}</small>
      </span>
    );
  }
  return (
    <span
      key="shown"
      class="ol-choice"
      data-state="shown"
      data-verb={move.verb}
      data-done={move.done && board.actor !== seat}
    >
      <ActionIcon verb={move.verb} />
      <small>{actionName(move)}</small>
    </span>
  );
}

/** A seat's card and the votes against it at a tally, and otherwise what was last seen of its hand. */
function Holding({ scene: { board, me }, seat }: SeatProps) {
  const round = openRound(board);
  if (round && board.stage === "tallied") {
    const votes = round.tally[seat] ?? 0;
    return (
      <span class="ol-holding ol-count" data-reached={votes >= board.quorum}>
        <Card card={round.votes[seat] ?? ""} />
        <Votes votes={votes} quorum={board.quorum} />
      </span>
    );
  }
  return (
    <Seen board={board} seat={seat}>
      {seat === me && <small>{t("you")}</small>}
    </Seen>
  );
}

interface SeatsProps extends SeatControls {
  scene: Scene;
  beat: Beat;
  waitingFor: number[];
}

/** The players on a phone. Nothing here depends on whom the viewer suspects. */
export function Seats({ scene, beat, waitingFor, asked, badge, onLog }: SeatsProps) {
  const tapOn = useSeatTaps(asked, onLog);
  const move = activeMove(scene.board);
  return (
    <ul class="ol-seats" aria-label={t("seats")}>
      {scene.names.map((name, seat) => (
        <li key={seat} style={paint(seat)}>
          <button
            type="button"
            class="ol-seat"
            data-role={roleOf(move, seat)}
            data-mine={seat === scene.me}
            {...tapOn(seat)}
          >
            <Portrait seat={seat} mood={moodOf(scene.board, seat, beat)} />
            <SeatMark seat={seat} />
            <bdi>{name}</bdi>
            <Choice scene={scene} seat={seat} awaited={waitingFor.includes(seat)} />
            <Holding scene={scene} seat={seat} />
          </button>
          <span class="ol-badge">{badge(seat)}</span>
        </li>
      ))}
    </ul>
  );
}
