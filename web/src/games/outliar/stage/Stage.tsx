import type { StageProps } from "../../../kit/game";
import { useSignalOf, useSlice } from "../../../kit/signals";
import { Bubbles } from "../../../kit/talk/Bubbles";
import { useTalk } from "../../../kit/talk/useTalk";
import { fewNames } from "../table/felt/caption";
import { Felt } from "../table/felt/Felt";
import { shortened } from "../table/felt/names";
import { t as felt } from "../table/felt/texts";
import { winnersOf } from "../table/felt/winners";
import { Heading } from "../table/Heading";
import { isBeforeResult, TOLD } from "../table/reveal/beats";
import { useReveal } from "../table/reveal/useReveal";
import { t } from "../table/texts";
import { vocabulary } from "../talk/vocabulary";
import { Accounts } from "./Accounts";
import "../table/styles/sky.css";
import "./stage.css";

/** Outliar as a room watches it. */
export default function Stage(props: StageProps) {
  const { table, names } = props;
  const { board, beat } = useReveal(props);
  const whole = useSignalOf(names);
  const short = useSlice(() => whole.value.map(shortened));
  const talk = useTalk({ ...props, names: short }, vocabulary);
  const ended = table.status === "over" || board.stage === "ended";
  const winners = isBeforeResult(beat) ? [] : winnersOf(table);
  return (
    <section class="ol-stage ol-sky backdropped">
      <header data-keep-clear>
        <Heading board={board} />
      </header>
      {!ended && (
        <p class="ol-stage-goal" data-keep-clear>
          {t("goal", { quorum: board.quorum })}
        </p>
      )}
      {winners.length > 0 && (
        <p class="ol-stage-goal" data-won>
          {felt("match_won", { names: fewNames({ board, names: short, me: null }, winners) })}
        </p>
      )}
      <Felt
        scene={{ board, names, me: null }}
        table={table}
        beat={beat}
        sitter={(seat, figure) => (
          <div class="ol-sitter" data-seat={seat}>
            {figure}
          </div>
        )}
      />
      {!ended && <Bubbles talk={talk} />}
      {ended && beat === TOLD && <Accounts talk={talk} board={board} />}
    </section>
  );
}
