import { useState } from "preact/hooks";
import { seatAt } from "../../device/seats";
import { isString, stored } from "../../device/storage";
import { findGame } from "../../games";
import { explain } from "../../i18n/errors";
import { transport } from "../../transport";
import { newNonce } from "../../transport/nonce";
import { Refusal } from "../../transport/transport";
import { Button, LinkButton } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Pending, Status } from "../../ui/Status";
import { useLoad } from "../../ui/useLoad";
import { useTask } from "../../ui/useTask";
import { links } from "../route";
import { keepSeat } from "../sit";
import { t } from "./share-texts";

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
  const [busy, run] = useTask();
  const [spent, setSpent] = useState<Refusal | null>(null);
  const game = load.value?.game;
  const refused = (error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== "bad_ticket") throw error;
    setSpent(error);
  };
  return (
    <Page title={findGame(game)?.t("title") ?? "Parlor"}>
      {!game && <Pending load={load} />}
      {spent && (
        <Status title={explain(spent)[0]} hint={t("claimAgain")}>
          <LinkButton href={links.table(id)}>{t("toTable")}</LinkButton>
        </Status>
      )}
      {game && !spent && (
        <Status title={t("claim")} hint={t(seatAt(id) ? "claimReplaces" : "claimHint")}>
          <Button
            variant="primary"
            large
            aria-busy={busy}
            onClick={() => run(() => claim(id, game, ticket).catch(refused))}
          >
            {t("claimNow")}
          </Button>
        </Status>
      )}
    </Page>
  );
}
