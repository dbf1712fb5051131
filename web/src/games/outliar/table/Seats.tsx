import type { ComponentChildren } from "preact";
import type { PromptSignals } from "../../../kit/prompts/usePrompt";
import { paint } from "../../../kit/seats/looks";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { useSlice } from "../../../kit/signals";
import { Icon } from "../../../kit/ui/Icon";
import { ActionIcon } from "../pieces/ActionIcon";
import { Card } from "../pieces/Card";
import { Cards } from "./Cards";
import { activeMove, lastSighting, openRound, type Scene } from "./scene";
import { t } from "./texts";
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
        <b role="img" aria-label={t("votes", { votes, quorum: board.quorum })}>
          {votes}/{board.quorum}
        </b>
      </span>
    );
  }
  if (board.secrets) {
    return (
      <span class="ol-holding">
        <Cards cards={board.secrets.hands[seat] ?? []} />
      </span>
    );
  }
  const seen = lastSighting(board, seat);
  const label = seen && t(seen.stale ? "seen_stale" : "seen_in", { round: seen.round });
  return (
    <span class="ol-holding" data-stale={seen?.stale} title={label}>
      {seen && <Cards cards={seen.cards} />}
      {seen && <span class="visually-hidden">{label}</span>}
      {seat === me && <small>{t("you")}</small>}
    </span>
  );
}

interface SeatsProps {
  scene: Scene;
  waitingFor: number[];
  asked: PromptSignals;
  badge(seat: number): ComponentChildren;
  onLog(): void;
}

/** Nothing here depends on whom the viewer suspects. */
export function Seats({ scene, waitingFor, asked, badge, onLog }: SeatsProps) {
  const targets = useSlice(() => asked.legal.value.filter((action) => action.startsWith("target")));
  const move = activeMove(scene.board);
  return (
    <ul class="ol-seats" aria-label={t("seats")}>
      {scene.names.map((name, seat) => {
        const lit = targets.includes(`target ${seat}`);
        const role = move?.seat === seat ? "actor" : move?.target === seat ? "target" : undefined;
        return (
          <li key={seat} style={paint(seat)}>
            <button
              type="button"
              class="ol-seat"
              data-seat={seat}
              data-lit={lit}
              data-role={role}
              data-mine={seat === scene.me}
              onClick={lit ? () => asked.answer(`target ${seat}`) : onLog}
            >
              <SeatMark seat={seat} />
              <bdi>{name}</bdi>
              <Choice scene={scene} seat={seat} awaited={waitingFor.includes(seat)} />
              <Holding scene={scene} seat={seat} />
            </button>
            <span class="ol-badge">{badge(seat)}</span>
          </li>
        );
      })}
    </ul>
  );
}
