import { SeatMark } from "../../../../kit/seats/SeatMark";
import { Portrait } from "../../pieces/Portrait";
import { moodOf } from "../mood";
import type { Beat } from "../reveal/beats";
import { huntedSeat } from "../reveal/hunt";
import { openRound, type Scene, showsVotes } from "../scene";
import { t } from "../texts";
import { widthOf } from "./names";

const CROWN = "M2 17 1 4l6 5 5-8 5 8 6-5-1 13z";

/** The widest names, in Latin letters, that a plate shows in large and in middling type. */
const PLATE = { large: 10, middling: 18 };

interface SitterProps {
  scene: Scene;
  seat: number;
  beat: Beat;
  /** It has won the match. */
  crowned: boolean;
}

/** A player behind the table: a face, a name plate, and the votes against it. */
export function Sitter({ scene: { board, names, me }, seat, beat, crowned }: SitterProps) {
  const name = names[seat] ?? "";
  const width = widthOf(name);
  const outliar = board.secrets?.outliar === seat;
  const counting = showsVotes(board) && !(board.outcome && board.secrets);
  const tally = (counting && openRound(board)?.tally) || [];
  const votes = tally[seat] ?? 0;
  return (
    <>
      <span class="ol-head">
        <Portrait
          seat={seat}
          mood={moodOf(board, seat, beat)}
          masked={outliar || huntedSeat(beat, names.length) === seat}
        />
        {crowned && (
          <svg class="ol-crown" viewBox="0 0 24 18" aria-hidden="true">
            <path d={CROWN} />
          </svg>
        )}
        <SeatMark seat={seat} />
        {seat === me && <small class="ol-me">{t("you")}</small>}
        {votes > 0 && (
          <b
            key={votes}
            class="ol-against"
            data-most={votes === Math.max(...tally)}
            role="img"
            aria-label={t("votes", { votes, quorum: board.quorum })}
          >
            {votes}
          </b>
        )}
      </span>
      <span
        class="ol-plate"
        data-type={width <= PLATE.large ? "large" : width <= PLATE.middling ? "middling" : "small"}
      >
        <bdi>{name}</bdi>
      </span>
    </>
  );
}
