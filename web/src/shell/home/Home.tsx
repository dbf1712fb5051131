import { useState } from "preact/hooks";
import { games } from "../../games";
import { appName } from "../../kit/i18n/app-name";
import { links } from "../../kit/links/route";
import { standalone } from "../../kit/transport";
import { Button, IconButton, LinkButton } from "../../kit/ui/Button";
import { lazySheet } from "../../kit/ui/lazySheet";
import { useTitle } from "../../kit/ui/Page";
import { Sheet } from "../../kit/ui/Sheet";
import { LanguageChoice, Preferences } from "../Preferences";
import { OpenRecord } from "../replay/OpenRecord";
import { t } from "../texts";
import { homeExtras } from "./extras";
import { GameCard } from "./GameCard";
import { JoinByCode } from "./JoinByCode";
import { Lantern } from "./Lantern";
import { MyCircles } from "./MyCircles";
import { MyTables } from "./MyTables";
import { OfflineDownload } from "./OfflineDownload";
import { t as home } from "./texts";
import "./home.css";

const BackupSheet = lazySheet(async () => (await import("../backup/BackupSheet")).BackupSheet);

function Settings({ onClose }: { onClose(): void }) {
  const [backupOpen, setBackupOpen] = useState(false);
  return (
    <>
      <Sheet title={t("settings")} onClose={onClose}>
        <div class="stack">
          <Preferences />
          <Button icon="download" aria-haspopup="dialog" onClick={() => setBackupOpen(true)}>
            {t("backup")}
          </Button>
        </div>
      </Sheet>
      {backupOpen && <BackupSheet onClose={() => setBackupOpen(false)} />}
    </>
  );
}

export function Home() {
  const [settingsOpen, setSettingsOpen] = useState(false);
  useTitle();
  return (
    <div class="home">
      <header>
        <div class="home-bar">
          <LanguageChoice />
          <LinkButton href={links.history} variant="quiet" class="home-history" icon="history">
            <span>{t("history")}</span>
          </LinkButton>
          <IconButton icon="sliders" label={t("settings")} onClick={() => setSettingsOpen(true)} />
        </div>
        <div class="home-title">
          <Lantern />
          <h1>{appName()}</h1>
          <p>{t("motto")}</p>
        </div>
      </header>
      <main class={games.value.length > 1 ? "home-main home-many" : "home-main home-one"}>
        {homeExtras.value.top}
        {!standalone && <MyCircles />}
        <MyTables />
        {!standalone && <JoinByCode />}
        <div class="home-games" data-tools={games.value.some(({ tools }) => tools)}>
          {games.value.map((game) => (
            <GameCard key={game.name} game={game} />
          ))}
        </div>
      </main>
      <footer>
        {!standalone && (
          <LinkButton href={links.newCircle} variant="quiet" icon="people">
            {home("newCircle")}
          </LinkButton>
        )}
        <OpenRecord variant="quiet" />
        {homeExtras.value.footer}
        <OfflineDownload />
        <p>{t("promise")}</p>
      </footer>
      {settingsOpen && <Settings onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}
