import { heldCircle } from "../../kit/device/circles";
import { appName } from "../../kit/i18n/app-name";
import { HomeButton } from "../../kit/links/HomeButton";
import { links } from "../../kit/links/route";
import { circles } from "../../kit/transport/circles";
import { refusedWith } from "../../kit/transport/transport";
import { LinkButton } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { Pending, Status } from "../../kit/ui/Status";
import { TaskButton } from "../../kit/ui/TaskButton";
import { useLoad } from "../../kit/ui/useLoad";
import type { Admitted } from "../../kit/wire/circle.gen";
import { enter, unansweredNonce } from "./admission";
import { t } from "./texts";

function consequences({ id, member, recovers }: Admitted) {
  const held = heldCircle(id);
  return [
    t(recovers ? "claimRecovers" : "claimLinks"),
    ...(held && held.member !== member ? [t("claimReplaces")] : []),
  ].join(" ");
}

/** A link that gives this device a member's key. It waits for a tap, because chat apps open a link to preview it. */
export function Claim({ id, ticket }: { id: string; ticket: string }) {
  const way = `${id}/${ticket}`;
  const load = useLoad(() => circles.claim(id, { ticket, peek: true, nonce: unansweredNonce(way) }));
  const claim = async () => {
    await enter(way, (nonce) => circles.claim(id, { ticket, nonce }));
    location.replace(links.circle(id));
  };
  const seen = load.value;
  return (
    <Page title={seen?.circle ?? appName()}>
      {seen ? (
        <Status
          title={t("claimAs", { name: seen.name ?? "", circle: seen.circle })}
          hint={consequences(seen)}
        >
          <TaskButton variant="primary" large task={claim}>
            {t("claimNow")}
          </TaskButton>
        </Status>
      ) : refusedWith(load.error, "bad_ticket") ? (
        <Status title={t("claimSpent")} hint={t("claimAgain")}>
          {heldCircle(id) ? <LinkButton href={links.circle(id)}>{t("toCircle")}</LinkButton> : <HomeButton />}
        </Status>
      ) : (
        <Pending load={load} />
      )}
    </Page>
  );
}
