import { Explained, Marked } from "../../../kit/rules/prose";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { ActionIcon, VERBS } from "../pieces/ActionIcon";
import { Card } from "../pieces/Card";
import { t as names } from "../pieces/names";
import { type PlayingCard, packFor } from "./pack";
import { TableSize, tableSize } from "./TableSize";
import type { RulesText } from "./text";

/** Both pictures are of one table of four, whose outliar is seat 3. */
const SUSPECTS = [2, 2, 0, 2];
const OUTLIAR = 2;
const BALLOTS = ["c2", "wild", "c0", "c2"];

const votesAgainst = (seat: number) =>
  BALLOTS.filter((card) => card === "wild" || card === `c${seat}`).length;

export function WhoSeesWhom({ sees, insider, outliar, caption }: RulesText["twist"]) {
  return (
    <figure class="rules-felt ol-rules-picture">
      <ul>
        {SUSPECTS.map((suspect, seat) => (
          <li key={seat} data-marked={seat === OUTLIAR}>
            <b>{seat === OUTLIAR ? outliar : insider}</b>
            <SeatMark seat={seat} />
            <small>{sees}</small>
            <Card card={`c${suspect}`} />
          </li>
        ))}
      </ul>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function WorkedVote({ plays, against, caption }: RulesText["votes"]) {
  return (
    <figure class="rules-felt ol-rules-picture">
      <ul>
        {BALLOTS.map((card, seat) => (
          <li key={seat} data-marked={seat === OUTLIAR}>
            <SeatMark seat={seat} />
            <small>{plays}</small>
            <Card card={card} />
            <small>{against}</small>
            <strong>{votesAgainst(seat)}</strong>
          </li>
        ))}
      </ul>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function Actions({ kinds }: RulesText["round"]) {
  return (
    <ol class="ol-rules-actions">
      {VERBS.map((verb, i) => (
        <Explained key={verb} entry={[`${i + 1}. ${names(verb)}`, kinds[verb]]}>
          <ActionIcon verb={verb} />
        </Explained>
      ))}
    </ol>
  );
}

function Playing({ rank, suit, joker }: PlayingCard & { joker: string }) {
  return (
    <span class="ol-playing" role="img" aria-label={suit ? suit + rank : joker} data-suit={suit}>
      <b>{rank}</b>
      {/* The selector asks for the plain glyph, where a phone would draw an emoji. */}
      {suit ? <span>{suit}&#xfe0e;</span> : <small lang="en">JOKER</small>}
    </span>
  );
}

export function Pack({ joker, summary, aids }: RulesText["pack"]) {
  const players = tableSize.value;
  const rows = packFor(players);
  const total = rows.reduce((sum, [, cards]) => sum + cards.length, 0);
  return (
    <>
      <div class="card">
        <TableSize />
      </div>
      <p aria-live="polite">
        <Marked text={summary(total, players - 1, total - players * (players - 1))} />
      </p>
      <ul class="rules-felt ol-rules-pack">
        {rows.map(([card, cards]) => (
          <li key={card} data-stands-for={card}>
            <div>
              <Card card={card} />
              {(card === "blank" || card === "wild") && <small aria-hidden="true">{names(card)}</small>}
            </div>
            <i aria-hidden="true">=</i>
            {cards.map((each, i) => (
              <Playing key={i} {...each} joker={joker} />
            ))}
          </li>
        ))}
      </ul>
      <p>{aids}</p>
    </>
  );
}
