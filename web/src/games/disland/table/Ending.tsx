import { showTotal } from "../../../kit/i18n/total";
import { Face } from "../../../kit/seats/Face";
import { Account } from "../../../kit/talk/Account";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { HostLine } from "../host/Host";
import { farewell } from "../host/remarks";
import { Card } from "../pieces/Card";
import { nameOf, textOf } from "../pieces/names";
import type { Board, Reckoning } from "../wire.gen";
import { goalTally, hasGoal } from "./goals";
import { headlines, moodAtEnd, ranked, Winners } from "./results";
import { pointsOf, type Scene } from "./scene";
import { t } from "./texts";
import { Heart } from "./Vitals";

function Bill({ reckoning, board }: { reckoning: Reckoning; board: Board }) {
  const { weapon, lives, health, dealt, quota, goal, quota_penalty, goal_penalty } = reckoning;
  const unpaid = reckoning.lives_left - (lives - quota_penalty - goal_penalty);
  const items: [string, number][] = [[t("dealt", { dealt, quota }), quota_penalty]];
  if (hasGoal(weapon, board)) items.push([`${textOf(weapon, board)} ${goalTally(goal)}`, goal_penalty]);
  return (
    <dl>
      <div>
        <dt>
          {t("lives_before")} ({t("health", { count: health })})
        </dt>
        <dd>{lives}</dd>
      </div>
      {items.map(([what, penalty]) => (
        <div key={what} data-penalty={penalty}>
          <dt>{what}</dt>
          <dd>{showTotal(-penalty || 0)}</dd>
        </div>
      ))}
      {unpaid > 0 && (
        <div>
          <dt>{t("unpaid")}</dt>
          <dd>{showTotal(unpaid)}</dd>
        </div>
      )}
    </dl>
  );
}

function Standings({ names, scores }: { names: string[]; scores: number[] }) {
  const order = scores.map((score, seat) => ({ score, seat })).sort((a, b) => b.score - a.score);
  return (
    <section class="di-standings">
      <h3>{t("standings")}</h3>
      {order.map(({ score, seat }) => (
        <p key={seat}>
          <Face seat={seat} /> <bdi>{names[seat]}</bdi> <b>{showTotal(score)}</b>
        </p>
      ))}
    </section>
  );
}

/** The weapons come out, and each player's penalties are counted off its lives. */
export function Ending({ scene, table, talk }: { scene: Scene; table: Snapshot; talk: TableTalk }) {
  const { board, names, me } = scene;
  const outcome = table.abandoned ? null : board.outcome;
  const [title, why] = headlines(scene, outcome);
  useAnnounced(`${title} ${why}`);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="di-ending" tabIndex={0} aria-label={title}>
      <header>
        <Winners seats={outcome?.winners ?? []} />
        <h2>{title}</h2>
        <p>{why}</p>
        {outcome && table.bots_talk && (
          <HostLine remark={farewell(outcome, table.deal?.hash ?? "")} names={names} />
        )}
      </header>
      <ol>
        {ranked(board, outcome).map(({ player: { weapon, mutation, used, lives }, seat, reckoning }) => (
          <li key={seat} data-seat={seat} data-mine={seat === me} data-rank={reckoning?.rank}>
            <Card card={weapon} points={pointsOf(board, weapon)} />
            <h3>
              {reckoning && (
                <em>
                  {reckoning.rank ? t("rank", { rank: reckoning.rank }) : t(lives > 0 ? "paid_all" : "out")}
                </em>
              )}
              <Face seat={seat} mood={moodAtEnd(reckoning)} />
              <bdi>{names[seat]}</bdi>
              <b role="img" aria-label={t("lives", { count: reckoning?.lives_left ?? lives })}>
                <Heart />
                {reckoning?.lives_left ?? lives}
              </b>
            </h3>
            {reckoning && lives > 0 && <Bill reckoning={reckoning} board={board} />}
            {(mutation || used) && (
              <p>{t(used ? "used" : "holds", { mutation: nameOf(mutation || used) })}</p>
            )}
            <Account talk={talk} seat={seat} />
          </li>
        ))}
      </ol>
      {outcome && board.games > 1 && <Standings names={names} scores={table.scores} />}
    </section>
  );
}
