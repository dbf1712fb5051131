import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { findGame } from "../../games";
import { Refusal } from "../../transport/transport";
import { Page } from "../../ui/Page";
import { Pending } from "../../ui/Status";
import { type Load, useLoad } from "../../ui/useLoad";
import { FILE } from "../route";
import { chosen } from "./chosen";
import { sourceIn } from "./file";
import { useFilm } from "./film";
import { useMoment } from "./moment";
import { Refused } from "./Refused";
import { sourceAt } from "./source";
import { type Showing, Theatre } from "./Theatre";
import { t } from "./texts";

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

function Filmed(showing: Showing) {
  const { source, moment } = showing;
  const angle = {
    deal: source.deals.find((deal) => deal === moment.deal) ?? source.deals[0] ?? 1,
    seat: source.record.players[moment.seat ?? -1] && moment.seat,
    open: moment.open ?? false,
  };
  const { film, ...load } = useFilm(source, angle);
  // While another deal is on its way the last one stays as it is, since its steps mean something else.
  const shown = useRef<VNode>();
  if (film?.deal === angle.deal) shown.current = <Theatre {...showing} film={film} angle={angle} />;
  return (film && shown.current) || <Waiting load={load} />;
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
  return <Filmed {...load.value} table={table} match={match} moment={moment} move={move} link={link} />;
}

/** A match at a table, or the record that was last opened from a file. */
export function Replay(props: ReplayProps) {
  return <Opened key={chosen.value} {...props} />;
}
