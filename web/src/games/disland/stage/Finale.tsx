import { showTotal } from "../../../kit/i18n/total";
import { Face } from "../../../kit/seats/Face";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { Fit } from "../../../kit/ui/Fit";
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
import type { Board, Outcome, PlayerBoard, Reckoning } from "../wire.gen";
import { Name } from "./Name";
import { t as own } from "./texts";
import "./finale.css";

/** With more winners than this, faces stand for the names. */
const MOST_NAMED = 2;

interface FinaleProps {
  scene: Scene;
  table: Snapshot;
  talk: TableTalk;
}

function Verdict({ scene, table, outcome }: Omit<FinaleProps, "talk"> & { outcome: Outcome | null }) {
  const { names } = scene;
  const winners = outcome?.winners ?? [];
  return (
    <Fit class="ds-verdict">
      <header data-named={winners.length <= MOST_NAMED} style={{ "--winners": winners.length }}>
        <Winners seats={winners} />
        <h1>
          <Words names={names} say={(called) => headlines({ ...scene, names: called }, outcome)[0] ?? ""} />
        </h1>
        <p>
          {outcome && table.bots_talk ? (
            <HostLine remark={farewell(outcome, table.deal?.hash ?? "")} names={names} faces />
          ) : (
            headlines(scene, outcome)[1]
          )}
        </p>
      </header>
    </Fit>
  );
}

function Unmasked({ player: { weapon, mutation, used } }: { player: PlayerBoard }) {
  return (
    <p class="ds-secrets">
      <PieceIcon name={weapon} />
      <b>{nameOf(weapon)}</b>
      <span>{nameOf(mutation || used)}</span>
    </p>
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
function Bill({ reckoning, board }: { reckoning: Reckoning; board: Board }) {
  const { weapon, lives, dealt, quota, goal, quota_penalty, goal_penalty, lives_left } = reckoning;
  return (
    <>
      <Paid tally={`${dealt}/${quota}`} penalty={lives && quota_penalty} />
      <Paid tally={hasGoal(weapon, board) ? goalTally(goal) : ""} penalty={lives && goal_penalty} />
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
    <Fit class="ds-account">
      {reason ? (
        <p class="ds-reason">
          <Words names={scene.names} say={(names) => talk.vocabulary.reason(reason, { names, me: null })} />
        </p>
      ) : (
        <p>{hasGoal(weapon, scene.board) && textOf(weapon, scene.board)}</p>
      )}
    </Fit>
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
        {ranked(board, outcome).map(({ player, seat, reckoning }, place) => (
          <li key={seat} data-rank={reckoning?.rank} style={{ "--place": place }}>
            <Face seat={seat} mood={moodAtEnd(reckoning)} />
            <Name name={names[seat]} />
            <Unmasked player={player} />
            {reckoning && <Bill reckoning={reckoning} board={board} />}
            <Account scene={scene} talk={talk} seat={seat} />
            {scored && <p class="ds-score">{showTotal(table.scores[seat] ?? 0)}</p>}
          </li>
        ))}
      </ol>
    </section>
  );
}
