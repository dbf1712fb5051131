import type { ComponentChildren } from "preact";
import type { TableProps } from "../../../kit/game";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Account, accountOf } from "../../../kit/talk/Account";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { focusHome } from "../../../kit/ui/focus";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import { t } from "../texts";
import { outcomeOf, showScore, standingsOf } from "./standings";

interface ResultProps extends TableProps {
  me: number | null;
  talk: TableTalk;
  /** The way on to the next deal. */
  onward: ComponentChildren;
}

/** The end of a deal or of the match. It takes the dock's place, so the last scene stays in view. */
export function Result({ table, names, me, talk, onward, afterDeal, afterMatch, replaying }: ResultProps) {
  const outcome = outcomeOf(table, names, me);
  useAnnounced(outcome);
  const accounted = names.flatMap((_, seat) => (accountOf(talk, seat) ? [seat] : []));
  return (
    <div class="plain-dock plain-result">
      <h2 {...focusHome}>{outcome}</h2>
      {!table.abandoned && !replaying && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <ol class="plain-standings" aria-label={t("standings")} tabIndex={0}>
          {standingsOf(table.scores).map(({ seat, score, place }) => (
            <li key={seat} data-place={place} data-own={seat === me}>
              <SeatMark seat={seat} />
              <bdi>{names[seat]}</bdi>
              <b>{showScore(score)}</b>
            </li>
          ))}
        </ol>
      )}
      {accounted.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <ul class="plain-accounts" tabIndex={0}>
          {accounted.map((seat) => (
            <li key={seat}>
              <SeatMark seat={seat} />
              <Account talk={talk} seat={seat} />
            </li>
          ))}
        </ul>
      )}
      <div class="plain-onward">
        {afterDeal}
        {table.status === "over" ? afterMatch : !replaying && onward}
      </div>
    </div>
  );
}
