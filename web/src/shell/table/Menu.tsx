import { useState } from "preact/hooks";
import { othersReactions, turnChime, turnVibration } from "../../kit/device/settings";
import { canVibrate } from "../../kit/device/vibration";
import type { GameEntry, GameModule } from "../../kit/game";
import { links } from "../../kit/links/route";
import { loadCatalog } from "../../kit/options/catalog";
import { OptionsList } from "../../kit/options/OptionsList";
import { standalone } from "../../kit/transport";
import { Button, LinkButton } from "../../kit/ui/Button";
import { ConfirmSheet } from "../../kit/ui/ConfirmSheet";
import { SettingSwitch } from "../../kit/ui/controls";
import type { IconName } from "../../kit/ui/Icon";
import { lazySheet } from "../../kit/ui/lazySheet";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import { useTask } from "../../kit/ui/useTask";
import type { Snapshot } from "../../kit/wire/table.gen";
import { hasChat } from "../chat/state";
import { CircleButton } from "../door/membership";
import { InviteSheet } from "../lobby/InviteSheet";
import { MoveSeatSheet } from "../lobby/MoveSeatSheet";
import { Preferences } from "../Preferences";
import type { NamedSessionProps } from "../props";
import { RulesSheet } from "../Rules";
import { ReactionRow } from "../reactions/ReactionRow";
import { t as reactions } from "../reactions/texts";
import type { Session } from "../session";
import { CoachRule } from "../start/fields";
import { t as common } from "../texts";
import { t } from "./menu-texts";
import { Players } from "./Players";
import { Replays } from "./Replays";
import { t as shell } from "./texts";
import "./menu.css";

const FairSheet = lazySheet(async () => (await import("../fair/FairSheet")).FairSheet);

type Item = "players" | "invite" | "rules" | "house" | "fair" | "replays" | "move" | "leave" | "end";

function HouseRules({ game, table }: { game: GameEntry; table: Snapshot }) {
  const load = useLoad(() => loadCatalog(game));
  if (!load.value) return <Pending load={load} />;
  const { info } = load.value;
  return (
    <div class="stack">
      {info.coached && (
        <section class="card options-list">
          <CoachRule info={info} allowed={table.coach} />
        </section>
      )}
      <OptionsList catalog={load.value} given={table.options} />
    </div>
  );
}

interface MenuProps extends NamedSessionProps {
  game: GameEntry;
  screen: GameModule;
  /** The seat that hosts, if this device holds it. */
  host?: Session;
  onClose(): void;
}

/** Everything opens over the table, so the game is never left. */
export function Menu({ game, screen, host, onClose, ...shared }: MenuProps) {
  const { session, table } = shared;
  const [open, setOpen] = useState<Item | null>(null);
  const [, run] = useTask();
  const back = () => setOpen(null);
  const seated = table.seat !== null;
  const playing = table.status === "playing";
  const item = (name: Item, icon: IconName) => (
    <Button icon={icon} aria-haspopup="dialog" onClick={() => setOpen(name)}>
      {name === "rules" ? common("rules") : t(name)}
    </Button>
  );
  const leave = async () => {
    await session.order("leave", {});
    location.hash = links.home;
  };
  const end = async () => {
    await host?.orderMatch("end");
    onClose();
  };
  return (
    <>
      <Sheet title={shell("menu")} onClose={onClose}>
        <div class="stack">
          {seated && !hasChat(table) && <ReactionRow session={session} onClose={onClose} />}
          <div class="table-menu-links">
            {item("players", "people")}
            {!standalone && item("invite", "invite")}
            {item("rules", "book")}
            {item("house", "sliders")}
            {item("replays", "play")}
            {item("fair", "lock")}
          </div>
          <div class="table-menu-links">
            <LinkButton href={links.home} icon="home">
              {t("home")}
            </LinkButton>
            <CircleButton table={session.place.id} />
            {seated && !standalone && !table.circle && item("move", "phone")}
            {seated && !standalone && item("leave", "leave")}
            {playing && host && item("end", "flag")}
          </div>
          {seated && playing && <p class="table-menu-note">{t("homeHint")}</p>}
          <Preferences>
            {screen.SoundSettings && <screen.SoundSettings />}
            {seated && <SettingSwitch label={t("chime")} setting={turnChime} />}
            {seated && canVibrate && <SettingSwitch label={t("vibrate")} setting={turnVibration} />}
            <SettingSwitch label={reactions("show")} setting={othersReactions} />
            {game.Settings && <game.Settings />}
          </Preferences>
        </div>
      </Sheet>
      {open === "players" && (
        <Sheet title={t("players")} onClose={back}>
          <Players {...shared} />
        </Sheet>
      )}
      {open === "rules" && <RulesSheet game={game} given={table.options} onClose={back} />}
      {open === "house" && (
        <Sheet title={t("house")} onClose={back}>
          <HouseRules game={game} table={table} />
        </Sheet>
      )}
      {open === "replays" && (
        <Sheet title={t("replays")} onClose={back}>
          <Replays id={session.place.id} table={table} />
        </Sheet>
      )}
      {open === "invite" && <InviteSheet id={session.place.id} table={table} onClose={back} />}
      {open === "fair" && <FairSheet id={session.place.id} table={table} onClose={back} />}
      {open === "move" && <MoveSeatSheet session={session} onClose={back} />}
      {(open === "leave" || open === "end") && (
        <ConfirmSheet
          title={t(`${open}.ask`)}
          warning={t(`${open}.means`)}
          no={t("cancel")}
          yes={t(open)}
          onConfirm={() => run(open === "leave" ? leave : end)}
          onClose={back}
        />
      )}
    </>
  );
}
