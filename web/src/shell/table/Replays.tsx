import { links } from "../../kit/links/route";
import { finishedDeals } from "../../kit/seats/presence";
import { LinkButton } from "../../kit/ui/Button";
import type { Snapshot } from "../../kit/wire/table.gen";
import { t } from "./menu-texts";

/** The table's matches that have a finished deal, the latest first. */
export function Replays({ id, table }: { id: string; table: Snapshot }) {
  const { match, seat } = table;
  const finished = finishedDeals(table);
  const earlier = Array.from({ length: match - 1 }, (_, index) => match - 1 - index);
  return (
    <div class="stack">
      {finished > 0 && (
        <LinkButton icon="play" href={links.replay(id, match, { deal: finished, seat: seat ?? undefined })}>
          {t("thisMatch")}
        </LinkButton>
      )}
      {earlier.map((number) => (
        <LinkButton key={number} icon="play" href={links.replay(id, number, { open: true })}>
          {t("match", { number })}
        </LinkButton>
      ))}
      {table.status === "playing" && <p class="table-menu-note">{t("replaysHint")}</p>}
    </div>
  );
}
