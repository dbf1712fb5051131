import type { GameEntry } from "../../kit/game";
import { explain } from "../../kit/i18n/errors";
import { links } from "../../kit/links/route";
import { loadCatalogs, problemsWith } from "../../kit/options/catalog";
import type { Values } from "../../kit/options/values";
import { sitAtNewTable } from "../../kit/seats/sit";
import { standalone } from "../../kit/transport";
import { refusedWith } from "../../kit/transport/transport";
import { LinkButton } from "../../kit/ui/Button";
import { toast } from "../../kit/ui/notices";
import { TaskButton } from "../../kit/ui/TaskButton";
import { lastSeats, withFriends } from "../start/choices";
import { t as common } from "../texts";
import { t } from "./texts";
import "./game-card.css";

/** Why the game would refuse these house rules, if it would. */
async function refusalOf(game: GameEntry, options: Values) {
  try {
    if (Object.keys(options).length > 0) await game.checkRules?.(options);
  } catch (error) {
    if (refusedWith(error, "bad_option")) return explain(error, game.refusals)[0];
    throw error;
  }
}

async function openLobby(game: GameEntry) {
  const catalogs = await loadCatalogs(game);
  const catalog = catalogs(lastSeats(game.name));
  const setup = withFriends(catalog.info);
  const [problem = await refusalOf(game, setup.options ?? {})] = problemsWith(catalog, setup.options ?? {});
  if (problem) toast(`${problem} ${t("usualRules")}`);
  await sitAtNewTable(problem ? { ...setup, options: {} } : setup);
}

export function GameCard({ game }: { game: GameEntry }) {
  return (
    <article class="card game-card" data-game={game.name}>
      <div class="game-card-art felt" aria-hidden="true">
        <div>
          <game.Art />
        </div>
      </div>
      <div class="game-card-text">
        <header>
          <h2>{game.t("title")}</h2>
          <LinkButton href={links.rules(game.name)} variant="quiet" icon="book">
            {common("rules")}
          </LinkButton>
        </header>
        <p>{game.t("tagline")}</p>
        <small>{game.t("facts")}</small>
        <div class="game-card-buttons">
          <LinkButton href={links.start(game.name)} variant="primary">
            {t("bots")}
          </LinkButton>
          {standalone ? (
            <LinkButton href={links.pass(game.name)}>{t("pass")}</LinkButton>
          ) : (
            <TaskButton task={() => openLobby(game)}>{t("friends")}</TaskButton>
          )}
        </div>
        {game.tools && (
          <nav class="game-card-tools" aria-label={t("tools", { game: game.t("title") })}>
            {game.tools
              .filter(({ unlisted }) => !unlisted)
              .map(({ name, title, icon }) => (
                <LinkButton key={name} href={links.tool(game.name, name)} variant="quiet" icon={icon}>
                  {title()}
                </LinkButton>
              ))}
          </nav>
        )}
      </div>
    </article>
  );
}
