import { titleOf } from "../../../games";
import type { HeldCircle } from "../../../kit/device/circles";
import { links } from "../../../kit/links/route";
import { circles } from "../../../kit/transport/circles";
import { LinkButton } from "../../../kit/ui/Button";
import { useLive } from "../live";
import type { CircleProps } from "../props";
import { t as circleText } from "../texts";
import { chosenIn } from "./choice";
import { namePeriod } from "./dates";
import { Totals } from "./Totals";
import { t } from "./texts";

const SHOWN = 6;

/** Tonight, or else the last evening on which anything was played. */
async function latestEvening(circle: HeldCircle) {
  const tonight = await circles.ledger(circle, { period: "evening" });
  const { game, earlier: at, matches } = tonight;
  return matches.length === 0 && at ? circles.ledger(circle, { game, period: "evening", at }) : tonight;
}

export function LatestEvening({ circle, view }: CircleProps) {
  const { value: ledger } = useLive(circle.id, () => latestEvening(circle));
  const played = ledger && ledger.count > 0 ? ledger : undefined;
  const show = () => {
    chosenIn(circle.id).value = { game: played?.game, period: "evening", at: played?.from };
  };
  return (
    <section class="card circle-card">
      <header>
        <h2>{played ? namePeriod("evening", played, view.zone)[0] : circleText("ledger")}</h2>
        {played && <small>{`${titleOf(played.game)} · ${t("matches", { count: played.count })}`}</small>}
      </header>
      {played ? (
        <Totals totals={played.totals} viewer={view.member} most={SHOWN} />
      ) : (
        <p class="circle-empty">{circleText("noMatches")}</p>
      )}
      <LinkButton href={links.ledger(circle.id)} icon="ledger" onClick={show}>
        {circleText("wholeLedger")}
      </LinkButton>
    </section>
  );
}
