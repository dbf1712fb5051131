import type { GameEntry } from "../kit/game";
import { links } from "../kit/links/route";
import { LinkButton } from "../kit/ui/Button";
import { Page } from "../kit/ui/Page";
import { Pending } from "../kit/ui/Status";
import { useLoad } from "../kit/ui/useLoad";
import { t } from "./texts";

export function Rules({ game }: { game: GameEntry }) {
  const load = useLoad(game.loadRules);
  return load.value ? <load.value.default /> : <Pending load={load} />;
}

export function RulesScreen({ game }: { game: GameEntry }) {
  const play = (
    <LinkButton href={links.start(game.name)} variant="primary">
      {t("play")}
    </LinkButton>
  );
  return (
    <Page wide title={t("rulesOf", { game: game.t("title") })} action={play}>
      <Rules game={game} />
    </Page>
  );
}
