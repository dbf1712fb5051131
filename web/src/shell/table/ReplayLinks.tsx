import type { GameEntry } from "../../kit/game";
import { links } from "../../kit/links/route";
import { LinkButton } from "../../kit/ui/Button";
import type { Snapshot } from "../../kit/wire/table.gen";
import { t } from "./texts";

/** The ways into the deal that has just ended. */
export function ReplayLinks({ id, game, table }: { id: string; game: GameEntry; table: Snapshot }) {
  if (!table.deal?.seed) return null;
  const moment = { deal: table.deal.number, seat: table.seat ?? undefined };
  return (
    <>
      <LinkButton href={links.replay(id, table.match, moment)}>{t("replay")}</LinkButton>
      {game.study && (
        <LinkButton href={links.replay(id, table.match, { ...moment, study: true })}>
          {game.study.title()}
        </LinkButton>
      )}
    </>
  );
}
