import { useState } from "preact/hooks";
import { Face } from "../../../kit/seats/Face";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { Icon } from "../../../kit/ui/Icon";
import { ACTIONS } from "../pieces/kinds";
import { nameOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import type { Board } from "../wire.gen";
import { openRequest } from "./requests";
import { t } from "./texts";

/** What has been put to the viewer, with the answers that one tap gives in its channel. */
export function Request({ talk, board }: { talk: TableTalk; board: Board }) {
  const [answering, setAnswering] = useState(false);
  const { me } = talk.reader.value;
  const legal = talk.legal.value;
  const request = me === null ? undefined : openRequest(talk.lines.value, talk.heard.value, board, me);
  if (!request || !legal.length) return null;
  const { line, byCard } = request;
  if (line.channel && !talk.channels.value.some((open) => `${open}` === `${line.channel}`)) return null;

  const hand = board.players[me ?? -1]?.hand ?? [];
  const answers = byCard
    ? ACTIONS.filter((card) => hand.includes(card)).map((card) => `will ${card}`)
    : ["yes", "no"];
  const answer = async (statement: string) => {
    setAnswering(true);
    await talk.say(statement, line.channel);
    setAnswering(false);
  };
  return (
    // A new request brings new buttons, so that a double tap cannot answer two.
    <section
      key={line.index}
      class="di-request"
      aria-label={t("request")}
      data-private={Boolean(line.channel)}
      data-keep-clear
    >
      <Face seat={line.seat} />
      {line.channel && <Icon name="lock" />}
      <p class="talk-words">{talk.wordsOf(line)}</p>
      {answers
        .filter((statement) => legal.includes(statement))
        .map((statement) => {
          const [verb = "", card] = statement.split(" ");
          return (
            <button
              key={statement}
              type="button"
              data-say={statement}
              aria-label={card && `${t("will")} ${nameOf(card)}`}
              disabled={answering}
              onClick={() => answer(statement)}
            >
              {card ? <PieceIcon name={card} /> : t.find(verb)}
            </button>
          );
        })}
    </section>
  );
}
