import { useLayoutEffect, useRef } from "preact/hooks";
import { fly } from "../../../../kit/ui/motion";
import { Card } from "../../pieces/Card";
import { Mask } from "../../pieces/Mask";
import { Portrait } from "../../pieces/Portrait";
import type { Board } from "../../wire.gen";
import { accusation, isCounted } from "../reveal/count";
import { openRound } from "../scene";

/** A vote that counts. While the count goes on, it comes from its voter. */
function Counted({ card, voter, live }: { card: string; voter: number; live: boolean }) {
  const own = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const origin = own.current?.closest(".ol-felt")?.querySelector(`[data-played="${voter}"]`);
    if (live) fly(own.current ?? undefined, origin?.getBoundingClientRect(), 1);
  }, []);
  return (
    <span ref={own}>
      <Card card={card} />
    </span>
  );
}

/** The seat with the most votes so far, and a space for each vote that it takes to end the game. */
export function Meter({ board }: { board: Board }) {
  const round = openRound(board);
  const { accused, voters } = round ? accusation(round, board.quorum) : { accused: null, voters: [] };
  const reached = voters.length >= board.quorum;
  const spaces = Math.max(0, board.quorum - voters.length);
  return (
    <div class="ol-meter" data-reached={reached} data-failed={!reached && round && isCounted(round)}>
      {accused === null ? <Mask /> : <Portrait seat={accused} mood={spaces > 1 ? "calm" : "hurt"} />}
      {voters.map((voter) => (
        <Counted
          key={voter}
          voter={voter}
          card={round?.votes[voter] ?? ""}
          live={board.stage === "tallied"}
        />
      ))}
      {Array.from({ length: spaces }, (_, space) => (
        <i key={`space ${space}`} />
      ))}
      <b>
        {voters.length}/{board.quorum}
      </b>
    </div>
  );
}
