import { useRef } from "preact/hooks";
import type { GameEntry } from "../../kit/game";
import { links } from "../../kit/links/route";
import { loadCatalog } from "../../kit/options/catalog";
import { LinkButton } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import { LessonOffer } from "../newcomer/LessonOffer";
import { Rules } from "../Rules";
import { t } from "../texts";
import type { FamilyProps } from "./FamilyRules";

interface ScreenProps {
  game: GameEntry;
  query?: string;
}

function WithSets({ game, query, onPlay }: ScreenProps & Pick<FamilyProps, "onPlay">) {
  const load = useLoad(() => Promise.all([import("./FamilyRules"), loadCatalog(game), game.loadRules()]));
  if (!load.value) return <Pending load={load} />;
  const [{ FamilyRules }, catalog] = load.value;
  return <FamilyRules game={game} catalog={catalog} onPlay={onPlay} query={new URLSearchParams(query)} />;
}

export function RulesScreen({ game, query }: ScreenProps) {
  const onPlay = useRef<(() => void) | null>(null);
  const play = (
    <LinkButton href={links.start(game.name)} variant="primary" onClick={() => onPlay.current?.()}>
      {t("play")}
    </LinkButton>
  );
  return (
    <Page wide title={t("rulesOf", { game: game.t("title") })} action={play}>
      {!query && <LessonOffer game={game} />}
      {game.checkRules ? <WithSets game={game} query={query} onPlay={onPlay} /> : <Rules game={game} />}
    </Page>
  );
}
