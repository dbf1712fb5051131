import { useState } from "preact/hooks";
import { heldSeats } from "../../device/seats";
import { findGame, games } from "../../games";
import type { GameEntry } from "../../games/module";
import { IconButton, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import { LanguageChoice, Preferences } from "../Preferences";
import { links } from "../route";
import { t } from "../texts";
import { Lantern } from "./Lantern";
import "./home.css";

function Resume() {
  const seat = heldSeats.value.find(({ over }) => !over);
  const game = findGame(seat?.game);
  if (!seat || !game) return null;
  return (
    <a class="card home-resume" href={links.table(seat.id)}>
      <Icon name="play" />
      <span>
        <b>{t("resume")}</b> <small>{game.t("title")}</small>
      </span>
      <Icon name="forward" />
    </a>
  );
}

function GameCard({ game }: { game: GameEntry }) {
  return (
    <article class="card game-card">
      <div class="game-card-art felt" aria-hidden="true">
        <game.Art />
      </div>
      <div class="game-card-text">
        <h2>{game.t("title")}</h2>
        <p>{game.t("tagline")}</p>
        <small>{game.t("facts")}</small>
        <div class="game-card-buttons">
          <LinkButton href={links.start(game.name)} variant="primary" large>
            {t("play")}
          </LinkButton>
          <LinkButton href={links.rules(game.name)} icon="book">
            {t("rules")}
          </LinkButton>
        </div>
      </div>
    </article>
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
          <IconButton icon="sliders" label={t("settings")} onClick={() => setSettingsOpen(true)} />
        </div>
        <div class="home-title">
          <Lantern />
          <h1 lang="en">Parlor</h1>
          <p>{t("motto")}</p>
        </div>
      </header>
      <main class="home-games">
        <Resume />
        {games.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </main>
      <footer>{t("promise")}</footer>
      {settingsOpen && (
        <Sheet title={t("settings")} onClose={() => setSettingsOpen(false)}>
          <Preferences />
        </Sheet>
      )}
    </div>
  );
}
