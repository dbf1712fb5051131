import type { GameEntry } from "../games/module";
import { LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Status";
import { useLoad } from "../ui/useLoad";
import { links } from "./route";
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
