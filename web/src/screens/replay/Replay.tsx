import { findGame } from "../../games";
import { Refusal } from "../../transport/transport";
import { Page } from "../../ui/Page";
import { Pending } from "../../ui/Status";
import { type Load, useLoad } from "../../ui/useLoad";
import { useFilm } from "./film";
import { useMoment } from "./moment";
import { sourceAt } from "./source";
import { type Showing, Theatre } from "./Theatre";
import { t } from "./texts";

function Waiting({ load }: { load: Omit<Load<unknown>, "value"> }) {
  return (
    <Page title={t("replay")}>
      <Pending load={load} />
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
  return film ? <Theatre {...showing} film={film} angle={angle} /> : <Waiting load={load} />;
}

/** A match at a table, or the record that was last opened from a file. */
export function Replay({ id, match }: { id: string; match?: number }) {
  const [moment, move, link] = useMoment(id, match);
  const table = id;
  const load = useLoad(async () => {
    const source = await sourceAt(table, match);
    const game = findGame(source.record.game);
    if (!game) throw new Refusal("unknown_game");
    return { source, game, screen: (await game.loadTable()).default };
  });
  if (!load.value) return <Waiting load={load} />;
  return <Filmed {...load.value} table={table} match={match} moment={moment} move={move} link={link} />;
}
