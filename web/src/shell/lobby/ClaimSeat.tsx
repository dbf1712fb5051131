import { useState } from "preact/hooks";
import { findGame } from "../../games";
import { seatAt } from "../../kit/device/seats";
import { isString, stored } from "../../kit/device/storage";
import { appName } from "../../kit/i18n/app-name";
import { explain } from "../../kit/i18n/errors";
import { links } from "../../kit/links/route";
import { t } from "../../kit/links/share-texts";
import { keepSeat } from "../../kit/seats/sit";
import { transport } from "../../kit/transport";
import { newNonce } from "../../kit/transport/nonce";
import { refusedWith } from "../../kit/transport/transport";
import { LinkButton } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { Pending, Status } from "../../kit/ui/Status";
import { TaskButton } from "../../kit/ui/TaskButton";
import { useLoad } from "../../kit/ui/useLoad";

// Stored, so that a claim whose reply was lost can be sent again even after a reload.
const nonce = stored("claim-nonce", "", isString);

async function claim(id: string, game: string, ticket: string) {
  nonce.value ||= newNonce();
  const { token } = await transport.order(seatAt(id) ?? { id }, "claim", {
    ticket,
    nonce: nonce.value,
    leave: true,
  });
  keepSeat(id, game, token);
  location.replace(links.table(id));
}

/** Waits for a tap, because chat apps open a link to preview it. */
export function ClaimSeat({ id, ticket }: { id: string; ticket: string }) {
  const load = useLoad(() => transport.snapshot({ id }));
  const [spent, setSpent] = useState<unknown>();
  const game = load.value?.game;
  const refused = (error: unknown) => {
    if (!refusedWith(error, "bad_ticket")) throw error;
    setSpent(error);
  };
  return (
    <Page title={findGame(game)?.t("title") ?? appName()}>
      {!game && <Pending load={load} />}
      {spent !== undefined && (
        <Status title={explain(spent)[0]} hint={t("claimAgain")}>
          <LinkButton href={links.table(id)}>{t("toTable")}</LinkButton>
        </Status>
      )}
      {game && !spent && (
        <Status title={t("claim")} hint={t(seatAt(id) ? "claimReplaces" : "claimHint")}>
          <TaskButton variant="primary" large task={() => claim(id, game, ticket).catch(refused)}>
            {t("claimNow")}
          </TaskButton>
        </Status>
      )}
    </Page>
  );
}
