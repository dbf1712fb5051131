import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { findGame, games, loadGames } from "../games";
import { appName } from "../kit/i18n/app-name";
import { HomeButton } from "../kit/links/HomeButton";
import { route } from "../kit/links/route";
import { standalone } from "../kit/transport";
import { Notices } from "../kit/ui/notices";
import { Page } from "../kit/ui/Page";
import { Pending, Status } from "../kit/ui/Status";
import { useLoad } from "../kit/ui/useLoad";
import { useCircleNews } from "./circles/useCircleNews";
import { ServerKeyQuestion } from "./door/ServerKeyQuestion";
import { Undownloaded } from "./download/Downloads";
import { HistoryScreen } from "./history/HistoryScreen";
import { Home } from "./home/Home";
import { ClaimSeat } from "./lobby/ClaimSeat";
import { RulesScreen } from "./rules/RulesScreen";
import { Start } from "./start/Start";
import { ToolScreen } from "./ToolScreen";
import { TableScreen } from "./table/TableScreen";
import { t } from "./texts";
import { useEngine } from "./useEngine";

/** A screen whose code loads when it is opened. */
function lazyScreen<Props extends object>(loadScreen: () => Promise<ComponentType<Props>>) {
  return (props: Props) => {
    const load = useLoad(loadScreen);
    if (load.value) return <load.value {...props} />;
    return (
      <Page title={appName()}>
        <Pending load={load} />
      </Page>
    );
  };
}

const Replay = lazyScreen(async () => (await import("./replay/Replay")).Replay);
const StageScreen = !standalone && lazyScreen(async () => (await import("./stage/StageScreen")).StageScreen);

const CircleScreen =
  !standalone && lazyScreen(async () => (await import("./circles/CircleScreen")).CircleScreen);

function Broken({ error }: { error: unknown }) {
  return (
    <Page title={appName()}>
      <Pending load={{ error, retry: () => location.reload() }} />
    </Page>
  );
}

function Screen({ screen, subject, match, ticket, tool: toolName, part, query }: typeof route.value) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  const game = findGame(subject);
  const tool = game?.tools?.find(({ name }) => name === toolName);
  if (error) return <Broken error={error} />;
  if (screen === "") return <Home />;
  if (screen === "t" && ticket) return <ClaimSeat id={subject} ticket={ticket} />;
  if (screen === "t" && subject) return <TableScreen id={subject} />;
  if (screen === "replay" && subject) return <Replay id={subject} match={match} />;
  if (StageScreen && screen === "stage") return <StageScreen id={subject} query={query} />;
  if (CircleScreen && screen === "c")
    return <CircleScreen id={subject} part={part} ticket={ticket} query={query} />;
  if (screen === "history") return <HistoryScreen />;
  if (screen === "new" && game) return <Start game={game} />;
  if (standalone && screen === "pass" && game) return <Start game={game} together />;
  if (screen === "rules" && game) return <RulesScreen game={game} query={query} />;
  if (game && tool) return <ToolScreen game={game} tool={tool} query={query} />;
  return (
    <Page title={appName()}>
      <Status title={t("noPage")} hint={t("checkLink")}>
        <HomeButton />
      </Status>
    </Page>
  );
}

/** Every screen waits for the server's games, so that none shows a game that it lacks. */
function AwaitGames() {
  const load = useLoad(loadGames);
  return (
    <main class="page">
      <Pending load={load} />
    </main>
  );
}

export function App() {
  const place = route.value;
  const stopped = useEngine();
  useCircleNews(place.screen !== "stage");
  if (games.value.length === 0) return <AwaitGames />;
  return (
    <>
      {stopped ? <Broken error={stopped} /> : <Screen key={Object.values(place).join("/")} {...place} />}
      <Undownloaded />
      {!standalone && <ServerKeyQuestion />}
      <Notices />
    </>
  );
}
