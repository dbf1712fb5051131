import { useEffect, useState } from "preact/hooks";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { accountOf, Reason } from "../../../kit/talk/Account";
import { LieTag } from "../../../kit/talk/Transcript";
import { t } from "../../../kit/talk/texts";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { Portrait } from "../pieces/Portrait";
import { moodOf } from "../table/mood";
import { TOLD } from "../table/reveal/beats";
import type { Board } from "../wire.gen";

const TURN_MS = 5000;

/** Those with something to own up to: a detonator first, then the outliar, then whoever lied the most. */
function speakersOf(talk: TableTalk, { outcome, secrets }: Board) {
  const detonators = outcome?.ending === "detonated" ? outcome.seats : [];
  return talk.reader.value.names
    .flatMap((name, seat) => {
      const account = accountOf(talk, seat);
      const rank = detonators.includes(seat) ? 2 : Number(seat === secrets?.outliar);
      return account ? [{ name, seat, rank, ...account }] : [];
    })
    .sort((a, b) => b.rank - a.rank || b.lies.length - a.lies.length);
}

/** After a game, each player's reason and last lie in turn, round and round. */
export function Accounts({ talk, board }: { talk: TableTalk; board: Board }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const speakers = speakersOf(talk, board);
  const speaker = speakers[turn % speakers.length];
  if (!speaker) return null;
  const { name, seat, reason, lies } = speaker;
  const lie = lies[lies.length - 1];
  return (
    <figure key={seat} class="ol-owning-up" data-account={seat}>
      <Portrait seat={seat} mood={moodOf(board, seat, TOLD)} masked={seat === board.secrets?.outliar} />
      <div>
        <figcaption>
          <SeatMark seat={seat} /> <bdi>{name}</bdi>
        </figcaption>
        {reason && <Reason talk={talk} line={reason} />}
        {lie && (
          <p class="talk-words">
            <LieTag line={lie} /> {t("quoted", { words: talk.wordsOf(lie) })}{" "}
            {lies.length > 1 && t("more_lies", { number: lies.length - 1 })}
          </p>
        )}
      </div>
    </figure>
  );
}
