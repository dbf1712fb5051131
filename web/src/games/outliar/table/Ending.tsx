import { type ComponentChildren, Fragment } from "preact";
import { showTotal } from "../../../kit/i18n/total";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { Account, accountOf, Reason } from "../../../kit/talk/Account";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { Portrait } from "../pieces/Portrait";
import { Cards } from "./Cards";
import { moodOf } from "./mood";
import { TOLD } from "./reveal/beats";
import { openRound, type Scene } from "./scene";
import { Tally } from "./Tally";
import { t } from "./texts";
import { headlines, namesOf, unmaskingWords } from "./words";

interface EndingProps {
  scene: Scene;
  table: Snapshot;
  talk: TableTalk;
  logButton: ComponentChildren;
}

/** The masks come off: who was the outliar, who was shown whom, the hands and the points. */
export function Ending({ scene, table, talk, logButton }: EndingProps) {
  const { board, names, me } = scene;
  const { secrets } = board;
  const outcome = table.abandoned ? null : board.outcome;
  const [title, why] = headlines(outcome, namesOf(scene, outcome?.seats ?? []));
  const unmasked = secrets && unmaskingWords(scene, secrets.outliar);
  useAnnounced([title, why, unmasked].join(" "));
  const final = table.status === "over" && !table.abandoned;
  const score = (seat: number) => table.scores[seat] ?? 0;
  const seats = names.map((_, seat) => seat).sort((a, b) => (final ? score(b) - score(a) : 0));
  const round = openRound(board);
  // A detonation is explained at the top, where the reader wonders about it.
  const [detonator] = outcome?.ending === "detonated" ? outcome.seats : [];
  const lastWords = talk.reasons.value.find(({ seat }) => seat === detonator);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="ol-ending" tabIndex={0} aria-label={title}>
      <header>
        {secrets && <Portrait seat={secrets.outliar} mood={moodOf(board, secrets.outliar, TOLD)} masked />}
        <h2>{title}</h2>
        {secrets && (
          <strong>
            <SeatMark seat={secrets.outliar} /> {unmasked}
          </strong>
        )}
        <p>{why}</p>
        {lastWords && (
          <div class="ol-last-words">
            <SeatMark seat={lastWords.seat} />
            <Reason talk={talk} line={lastWords} />
          </div>
        )}
        {logButton}
      </header>
      <table>
        <thead>
          <tr>
            <th>{t(final ? "standings" : "player")}</th>
            <th>{t("was_shown")}</th>
            {outcome && <th>{t("points")}</th>}
            <th>{t("total")}</th>
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <Fragment key={seat}>
              <tr data-seat={seat} data-outliar={seat === secrets?.outliar} data-mine={seat === me}>
                <th scope="row">
                  <span class="ol-who">
                    {final && <i>{1 + seats.filter((other) => score(other) > score(seat)).length}</i>}
                    <SeatMark seat={seat} />
                    <bdi>{names[seat]}</bdi>
                    {seat === secrets?.outliar && <em>{t("outliar")}</em>}
                  </span>
                  <Cards cards={secrets?.hands[seat] ?? []} />
                </th>
                <td>
                  {secrets && <SeatMark seat={seat === secrets.outliar ? secrets.decoy : secrets.outliar} />}
                </td>
                {outcome && <td>{showTotal(outcome.points[seat] ?? 0)}</td>}
                <td>
                  <b>{showTotal(score(seat))}</b>
                </td>
              </tr>
              {accountOf(talk, seat, lastWords) && (
                <tr class="ol-account">
                  <td colSpan={outcome ? 4 : 3}>
                    <Account talk={talk} seat={seat} told={lastWords} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      {outcome && round && round.tally.length > 0 && <Tally scene={scene} round={round} />}
      {secrets && (
        <p class="ol-last-pile">
          {t("pile")} <Cards cards={secrets.pile} />
        </p>
      )}
    </section>
  );
}
