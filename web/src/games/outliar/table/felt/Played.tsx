import { showTotal } from "../../../../kit/i18n/total";
import { Icon } from "../../../../kit/ui/Icon";
import { ActionIcon } from "../../pieces/ActionIcon";
import { Card } from "../../pieces/Card";
import type { Board, MoveLog } from "../../wire.gen";
import { Aim } from "../Aim";
import { openRound, showsVotes } from "../scene";
import { t as table } from "../texts";
import { actionName } from "../words";
import { t } from "./texts";

/** A secret answer: the space for it while it is awaited, and then its back. */
function Sealed({ awaited }: { awaited: boolean }) {
  return awaited ? (
    <span key="awaited" class="ol-awaited" role="img" aria-label={table("thinking")}>
      <i />
      <i />
      <i />
    </span>
  ) : (
    <span key="sealed" class="ol-sealed" role="img" aria-label={table("ready")}>
      <Card card="" />
      <Icon name="check" />
    </span>
  );
}

function Action({ move, active }: { move: MoveLog; active: boolean }) {
  return (
    <span class="ol-action" data-verb={move.verb} data-done={move.done && !active}>
      <ActionIcon verb={move.verb} />
      <b>{actionName(move)}</b>
    </span>
  );
}

/** A move in short, under the card. */
function Note({ move, past }: { move: MoveLog; past?: boolean }) {
  if (!past && move.target === null && move.place === null) return null;
  return (
    <span class="ol-note" data-past={past}>
      {past ? <ActionIcon verb={move.verb} /> : "→"}
      <Aim move={move} />
    </span>
  );
}

/** What lies on the table before a seat: its choice or its vote, face down and then face up. */
export function Played({ board, seat, awaited }: { board: Board; seat: number; awaited: boolean }) {
  const round = openRound(board);
  const move = board.log[board.log.length - 1]?.moves.find((each) => each.seat === seat);
  if (!round || !move || board.stage === "voting") {
    return (
      <>
        <Sealed awaited={awaited} />
        {move && !round && <Note move={move} past />}
      </>
    );
  }
  const vote = round.votes[seat];
  if (vote !== undefined && showsVotes(board)) {
    return (
      <span key={vote} class="ol-ballot" data-turned={vote !== ""}>
        <Card card={vote} />
      </span>
    );
  }
  return (
    <>
      <Action move={move} active={board.actor === seat} />
      <Note move={move} />
    </>
  );
}

/** A seat's points for the game, and its total if there has been another game. */
export function Points({ points, total }: { points: number; total?: number }) {
  return (
    <span class="ol-points" data-sign={Math.sign(points)}>
      <b>{showTotal(points)}</b>
      {total !== undefined && <span>{t("total", { total: showTotal(total) })}</span>}
    </span>
  );
}
