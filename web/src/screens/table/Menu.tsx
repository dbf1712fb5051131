import { useState } from "preact/hooks";
import type { GameEntry } from "../../games/module";
import { loadCatalog } from "../../options/catalog";
import { OptionsList } from "../../options/OptionsList";
import { Button, LinkButton } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { Pending } from "../../ui/Status";
import { useLoad } from "../../ui/useLoad";
import type { Snapshot } from "../../wire/table.gen";
import { Seats } from "../lobby/Seats";
import { Preferences } from "../Preferences";
import { Rules } from "../Rules";
import { links } from "../route";
import { t as common } from "../texts";
import { t } from "./texts";

interface TableFacts {
  game: GameEntry;
  table: Snapshot;
}

function HouseRules({ game, table }: TableFacts) {
  const load = useLoad(() => loadCatalog(game));
  return (
    <div class="stack">
      <Seats table={table} />
      {load.value ? <OptionsList catalog={load.value} given={table.options} /> : <Pending load={load} />}
    </div>
  );
}

/** Everything opens over the table, so the game is never left. */
export function Menu({ game, table, onClose }: TableFacts & { onClose(): void }) {
  const [reading, setReading] = useState<"rules" | "house" | null>(null);
  const stopReading = () => setReading(null);
  return (
    <>
      <Sheet title={t("menu")} onClose={onClose}>
        <div class="stack">
          <div class="table-menu-links">
            <Button icon="book" onClick={() => setReading("rules")}>
              {common("rules")}
            </Button>
            <Button icon="sliders" onClick={() => setReading("house")}>
              {t("thisTable")}
            </Button>
          </div>
          <Preferences>{game.Settings && <game.Settings />}</Preferences>
          <div class="table-menu-leave">
            <LinkButton href={links.home} icon="leave">
              {t("leave")}
            </LinkButton>
            {table.seat !== null && table.status === "playing" && <small>{t("leaveHint")}</small>}
          </div>
        </div>
      </Sheet>
      {reading === "rules" && (
        <Sheet wide title={common("rulesOf", { game: game.t("title") })} onClose={stopReading}>
          <Rules game={game} />
        </Sheet>
      )}
      {reading === "house" && (
        <Sheet title={t("thisTable")} onClose={stopReading}>
          <HouseRules game={game} table={table} />
        </Sheet>
      )}
    </>
  );
}
