import { useMemo } from "preact/hooks";
import type { StageProps } from "../../../kit/game";
import { Bubbles } from "../../../kit/talk/Bubbles";
import { useTalk } from "../../../kit/talk/useTalk";
import { Fit } from "../../../kit/ui/Fit";
import { Reading } from "../table/context";
import { Middle } from "../table/Middle";
import { Said } from "../table/Said";
import { Seat } from "../table/Seat";
import { hasEnded, outcomeOf } from "../table/standings";
import { useNews } from "../table/useNews";
import { vocabularyOf } from "../vocabulary";
import type { Words } from "../words";
import "../table/styles/table.css";
import "../table/styles/seats.css";
import "./stage.css";

const LATEST_LINES = 3;

/** The stage of a game that has these words: its seats, the middle, and the latest of its log. */
export function plainStage(words: Words) {
  const vocabulary = vocabularyOf(words);
  return function Stage(props: StageProps) {
    const { table, names } = props;
    const talk = useTalk(props, vocabulary);
    const reading = useMemo(() => ({ words, names }), [names]);
    useNews(table, words, names);
    const ended = hasEnded(table);
    const scored = table.scores.some((score) => score !== 0);
    const status = JSON.stringify(table.scene?.status);
    const latest = (table.scene?.log ?? [])
      .slice(-LATEST_LINES)
      .filter((line) => JSON.stringify(line) !== status);
    return (
      <Reading.Provider value={reading}>
        <div class="plain-stage">
          <h1>{ended ? outcomeOf(table, names, null) : words.title()}</h1>
          <Fit>
            <ol class="plain-seats">
              {names.map((_, seat) => (
                <li key={seat}>
                  <Seat
                    seat={seat}
                    area={table.scene?.seats?.[seat]}
                    score={scored ? table.scores[seat] : undefined}
                    awaited={!ended && table.waiting_for.includes(seat)}
                    own={false}
                    badge={() => null}
                  />
                </li>
              ))}
            </ol>
            <div>
              <Middle table={table} />
            </div>
          </Fit>
          <ol class="plain-latest">
            {latest.map((line, at) => (
              <li key={at}>
                <Said text={line} />
              </li>
            ))}
          </ol>
          {!ended && <Bubbles talk={talk} />}
        </div>
      </Reading.Provider>
    );
  };
}
