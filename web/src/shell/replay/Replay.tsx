import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { findGame } from "../../games";
import { FILE } from "../../kit/links/route";
import { TableFaces } from "../../kit/seats/Face";
import { Refusal } from "../../kit/transport/transport";
import { Page } from "../../kit/ui/Page";
import { Pending } from "../../kit/ui/Status";
import { type Load, useLoad } from "../../kit/ui/useLoad";
import { chosen } from "./chosen";
import { sourceIn } from "./file";
import { useMoment } from "./moment";
import type { PlayerProps } from "./props";
import { Refused } from "./Refused";
import { ReplayPlayer } from "./ReplayPlayer";
import { sourceAt } from "./source";
import { t } from "./texts";
import { useTimeline } from "./timeline";

/** Trying again cannot help with these. */
const FINAL = /_record$|^(no_file|no_table|unknown_game)$/;

function Waiting({ load }: { load: Omit<Load<unknown>, "value"> }) {
  const { error } = load;
  return (
    <Page title={t("replay")}>
      {error instanceof Refusal && FINAL.test(error.code) ? (
        <Refused refusal={error} />
      ) : (
        <Pending load={load} />
      )}
    </Page>
  );
}

function LoadedReplay(replay: PlayerProps) {
  const { source, moment } = replay;
  const viewpoint = {
    deal: source.deals.find((deal) => deal === moment.deal) ?? source.deals[0] ?? 1,
    seat: source.record.players[moment.seat ?? -1] && moment.seat,
    open: moment.open ?? false,
  };
  const { timeline, ...load } = useTimeline(source, viewpoint);
  // While another deal is on its way the last one stays as it is, since its steps mean something else.
  const shown = useRef<VNode>();
  if (timeline?.deal === viewpoint.deal)
    shown.current = <ReplayPlayer {...replay} timeline={timeline} viewpoint={viewpoint} />;
  return (timeline && shown.current) || <Waiting load={load} />;
}

interface ReplayProps {
  id: string;
  match?: number;
}

function Opened({ id, match }: ReplayProps) {
  const [moment, move, link] = useMoment(id, match);
  const table = id === FILE ? undefined : id;
  const load = useLoad(async () => {
    const source = await (table ? sourceAt(table, match) : sourceIn(chosen.peek()));
    const game = findGame(source.record.game);
    if (!game) throw new Refusal("unknown_game");
    return { source, game, screen: (await game.loadTable()).default };
  });
  if (!load.value) return <Waiting load={load} />;
  return (
    <TableFaces seats={load.value.source.record.players}>
      <LoadedReplay {...load.value} table={table} match={match} moment={moment} move={move} link={link} />
    </TableFaces>
  );
}

/** A match at a table, or the record that was last opened from a file. */
export function Replay(props: ReplayProps) {
  return <Opened key={chosen.value} {...props} />;
}
