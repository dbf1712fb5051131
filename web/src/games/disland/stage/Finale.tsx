import { showTotal } from "../../../kit/i18n/total";
import { Face } from "../../../kit/seats/Face";
import type { TableTalk } from "../../../kit/talk/useTalk";
import type { Snapshot } from "../../../kit/wire/table.gen";
import { HostLine } from "../host/Host";
import { farewell } from "../host/remarks";
import { nameOf, textOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import { goalTally, hasGoal } from "../table/goals";
import { headlines, moodAtEnd, ranked, Winners } from "../table/results";
import type { Scene } from "../table/scene";
import { t } from "../table/texts";
import { Heart } from "../table/Vitals";
import { Words } from "../table/Words";
import type { Outcome, Reckoning } from "../wire.gen";
import { Fitted } from "./Fitted";
import { t as own } from "./texts";
import "./finale.css";

interface FinaleProps {
  scene: Scene;
  table: Snapshot;
  talk: TableTalk;
}

function Verdict({ scene, table, outcome }: Omit<FinaleProps, "talk"> & { outcome: Outcome | null }) {
  const { names } = scene;
  return (
    <header class="ds-verdict">
      <Winners seats={outcome?.winners ?? []} />
      <Fitted size={36} class="ds-title">
        <h1>
          <Words names={names} say={(called) => headlines({ ...scene, names: called }, outcome)[0] ?? ""} />
        </h1>
      </Fitted>
      <Fitted size={18} class="ds-farewell">
        {outcome && table.bots_talk ? (
          <HostLine remark={farewell(outcome, table.deal?.hash ?? "")} names={names} faces />
        ) : (
          headlines(scene, outcome)[1]
        )}
      </Fitted>
    </header>
  );
}

function Paid({ tally, penalty }: { tally: string; penalty: number }) {
  return (
    <p class="ds-paid">
      {tally}
      {penalty > 0 && (
        <b>
          −{penalty}
          <Heart />
        </b>
      )}
    </p>
  );
}

/** The penalties, and the lives that they leave. */
function Bill({ reckoning, goals }: { reckoning: Reckoning; goals: boolean }) {
  const { weapon, lives, dealt, quota, goal, quota_penalty, goal_penalty, lives_left } = reckoning;
  return (
    <>
      <Paid tally={`${dealt}/${quota}`} penalty={lives && quota_penalty} />
      <Paid tally={hasGoal(goals, weapon) ? goalTally(goal) : ""} penalty={lives && goal_penalty} />
      <p class="ds-lives">
        <Heart />
        {lives_left}
      </p>
    </>
  );
}

/** A bot's reason, or else the goal that the player had. */
function Account({ scene, talk, seat }: Omit<FinaleProps, "table"> & { seat: number }) {
  const reason = talk.reasons.value.find((each) => each.seat === seat);
  const weapon = scene.board.players[seat]?.weapon ?? "";
  return (
    <Fitted size={18} class={reason ? "ds-account ds-reason" : "ds-account"}>
      {reason ? (
        <Words names={scene.names} say={(names) => talk.vocabulary.reason(reason, { names, me: null })} />
      ) : (
        hasGoal(scene.board.goals, weapon) && textOf(weapon)
      )}
    </Fitted>
  );
}

/** The secrets turn over from the last player to the first, and then the winner is named. */
export function Finale({ scene, table, talk }: FinaleProps) {
  const { board, names } = scene;
  const outcome = table.abandoned ? null : board.outcome;
  const scored = outcome !== null && board.games > 1;
  return (
    <section class="ds-finale" data-scored={scored} style={{ "--players": names.length }}>
      <p class="ds-prelude" aria-hidden="true">
        {own("prelude")}
      </p>
      <Verdict scene={scene} table={table} outcome={outcome} />
      <p class="ds-columns">
        <span>{own("secrets")}</span>
        {outcome && [t("quota"), t("goal"), own("lives")].map((name) => <span key={name}>{name}</span>)}
        {scored && <span>{own("score", { game: board.game, games: board.games })}</span>}
      </p>
      <ol>
        {ranked(board, outcome).map(({ player: { weapon, mutation, used }, seat, reckoning }, place) => (
          <li key={seat} data-player={seat} data-rank={reckoning?.rank} style={{ "--place": place }}>
            <Face seat={seat} mood={moodAtEnd(reckoning)} />
            <Fitted size={24} class="ds-name">
              <bdi>{names[seat]}</bdi>
            </Fitted>
            <Fitted size={20} class="ds-secrets">
              {[weapon, mutation || used].filter(Boolean).map((card) => (
                <p key={card} data-secret={card}>
                  <PieceIcon name={card} /> {nameOf(card)}
                </p>
              ))}
            </Fitted>
            {reckoning && <Bill reckoning={reckoning} goals={board.goals} />}
            <Account scene={scene} talk={talk} seat={seat} />
            {scored && <p class="ds-score">{showTotal(table.scores[seat] ?? 0)}</p>}
          </li>
        ))}
      </ol>
    </section>
  );
}
