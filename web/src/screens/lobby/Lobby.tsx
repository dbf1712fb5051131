import type { GameEntry } from "../../games/module";
import type { Session } from "../../transport/session";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { useTask } from "../../ui/useTask";
import type { Snapshot } from "../../wire/table.gen";
import { NameField } from "../NameField";
import { takeSeat } from "../sit";
import { Seats } from "./Seats";
import { t } from "./texts";

/** A table that has not begun. */
export function Lobby({ session, game, table }: { session: Session; game: GameEntry; table: Snapshot }) {
  const [busy, run] = useTask();
  const canSit = table.seat === null && table.seats.some(({ name, bot }) => !name && !bot);
  return (
    <Page title={game.t("title")}>
      <div class="stack">
        <h2>{t("waiting")}</h2>
        <p>{t("waitHint")}</p>
        <Seats table={table} />
        {canSit && (
          <>
            <section class="card">
              <NameField />
            </section>
            <Button
              variant="primary"
              large
              aria-busy={busy}
              onClick={() => run(() => takeSeat(session.place.id, game.name))}
            >
              {t("sit")}
            </Button>
          </>
        )}
      </div>
    </Page>
  );
}
