import { games, titleOf } from "../../games";
import { noteTable } from "../../kit/device/circles";
import { listOf } from "../../kit/i18n/list";
import { links } from "../../kit/links/route";
import { sitAtNewTable, takeSeat } from "../../kit/seats/sit";
import { transport } from "../../kit/transport";
import { Button } from "../../kit/ui/Button";
import { TaskButton } from "../../kit/ui/TaskButton";
import { useTask } from "../../kit/ui/useTask";
import type { Table } from "../../kit/wire/circle.gen";
import { HUMAN } from "../../kit/wire/table.gen";
import { liveTables } from "./live";
import { type CircleProps, memberOf } from "./props";
import { t } from "./texts";

const isOpen = ({ free, locked }: Table) => free > 0 && !locked;

function stateOf(table: Table) {
  if (table.free === 0) return t(`status.${table.status}`);
  return table.locked ? t("locked") : t("free", { count: table.free });
}

function Row({ circle, view, table }: CircleProps & { table: Table }) {
  const seated = table.members.includes(view.member);
  const sits = seated || isOpen(table);
  const go = async () => {
    noteTable(table.id, circle.id);
    if (sits) await takeSeat(table.id, table.game);
    location.assign(links.table(table.id));
  };
  return (
    <li>
      <p>
        <b>{titleOf(table.game)}</b> <span class="my-table-state">{stateOf(table)}</span>
        <small>{listOf(table.members.flatMap((id) => memberOf(view, id)?.name ?? []))}</small>
      </p>
      <TaskButton variant={sits && table.status !== "over" ? "primary" : "secondary"} task={go}>
        {t(seated ? "toSeat" : sits ? "sit" : "watch")}
      </TaskButton>
    </li>
  );
}

/** A circle's open tables, the viewer's own first, and the way to open another. */
export function Tables(props: CircleProps) {
  const { circle, view } = props;
  const [busy, run] = useTask();
  const busyElsewhere = liveTables(view).flatMap(({ members }) => members);
  const isHere = (id: string) => memberOf(view, id)?.playing && !busyElsewhere.includes(id);
  const rank = (table: Table) =>
    table.status === "over" ? 0 : table.members.includes(view.member) ? 3 : isOpen(table) ? 2 : 1;
  // A finished table matters only while someone may still want a rematch.
  const shown = view.tables
    .filter(({ status, members }) => members.length > 0 && (status !== "over" || members.some(isHere)))
    .sort((a, b) => rank(b) - rank(a) || a.id.localeCompare(b.id));
  const open = async (game: string) => {
    const { seats } = await transport.describe(game);
    await sitAtNewTable({ game, seats: Array(seats).fill(HUMAN), autostart: false, circle: circle.id });
  };
  return (
    <section class="card circle-card">
      <h2>{t("tables")}</h2>
      {shown.length === 0 && <p class="circle-empty">{t("noTables")}</p>}
      <ul class="circle-list">
        {shown.map((table) => (
          <Row key={table.id} {...props} table={table} />
        ))}
      </ul>
      <div class="circle-buttons">
        {games.value.map(({ name }) => (
          <Button
            key={name}
            icon="plus"
            aria-label={t("openTableOf", { game: titleOf(name) })}
            aria-busy={busy}
            onClick={() => run(() => open(name))}
          >
            {titleOf(name)}
          </Button>
        ))}
      </div>
    </section>
  );
}
