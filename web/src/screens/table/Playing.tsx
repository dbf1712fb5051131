import { useCallback, useEffect, useState } from "preact/hooks";
import { muted } from "../../device/settings";
import { keepAwake } from "../../device/wake-lock";
import type { GameEntry } from "../../games/module";
import { explain } from "../../i18n/errors";
import type { Session } from "../../transport/session";
import { Button, IconButton } from "../../ui/Button";
import { toast } from "../../ui/notices";
import { Page, useTitle } from "../../ui/Page";
import { Pending } from "../../ui/Status";
import { useLoad } from "../../ui/useLoad";
import { useTask } from "../../ui/useTask";
import type { Snapshot } from "../../wire/table.gen";
import { seatNames } from "../bots";
import { HomeButton } from "../HomeButton";
import { HUMAN, sitAtNewTable } from "../sit";
import { Menu } from "./Menu";
import { t } from "./texts";

function Toolbar({ onMenu }: { onMenu(): void }) {
  return (
    <>
      <IconButton
        icon={muted.value ? "muted" : "sound"}
        label={t("mute")}
        aria-pressed={muted.value}
        onClick={() => {
          muted.value = !muted.value;
        }}
      />
      <IconButton icon="menu" label={t("menu")} aria-haspopup="dialog" onClick={onMenu} />
    </>
  );
}

function AfterMatch({ table }: { table: Snapshot }) {
  const [busy, run] = useTask();
  const { game, seats, options, pace } = table;
  const again = () => sitAtNewTable({ game, seats: seats.map(({ bot }) => bot || HUMAN), options, pace });
  return (
    <>
      {table.seat !== null && (
        <Button variant="primary" icon="again" aria-busy={busy} onClick={() => run(again)}>
          {t("again")}
        </Button>
      )}
      <HomeButton />
    </>
  );
}

/** Loads the game's own screen, and hands it the table. */
export function Playing({ game, table, session }: { game: GameEntry; table: Snapshot; session: Session }) {
  const load = useLoad(game.loadTable);
  const [menuOpen, setMenuOpen] = useState(false);
  const playing = table.status === "playing";
  useTitle(game.t("title"));
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
  const act = useCallback(
    (action: string) =>
      session.act(action).catch((error) => {
        toast(...explain(error));
        return false;
      }),
    [session],
  );

  if (!load.value) {
    return (
      <Page title={game.t("title")}>
        <Pending load={load} />
      </Page>
    );
  }
  const { Table } = load.value.default;
  return (
    <>
      <Table
        table={table}
        names={seatNames(table.seats)}
        act={act}
        onEvents={session.onEvents}
        toolbar={<Toolbar onMenu={() => setMenuOpen(true)} />}
        afterMatch={<AfterMatch table={table} />}
      />
      {menuOpen && <Menu game={game} table={table} onClose={() => setMenuOpen(false)} />}
    </>
  );
}
