import { useEffect } from "preact/hooks";
import { type HeldCircle, heldCircle, noteTable, releaseCircle } from "../../kit/device/circles";
import { explain } from "../../kit/i18n/errors";
import { HomeButton } from "../../kit/links/HomeButton";
import { links, routeOf } from "../../kit/links/route";
import { circles } from "../../kit/transport/circles";
import { refusedWith } from "../../kit/transport/transport";
import { Button } from "../../kit/ui/Button";
import { replaceAddress } from "../../kit/ui/back";
import { Page } from "../../kit/ui/Page";
import { Pending, Status } from "../../kit/ui/Status";
import { TaskButton } from "../../kit/ui/TaskButton";
import type { Load } from "../../kit/ui/useLoad";
import { goHomeAfter } from "./admission";
import { Circle } from "./Circle";
import { Claim } from "./Claim";
import { Join, NewCircle } from "./Entering";
import { LedgerScreen } from "./ledger/LedgerScreen";
import { isEnded, useView } from "./live";
import { t } from "./texts";
import "./circles.css";

/** Why a held circle cannot be shown. */
function Outside({ circle, load }: { circle: HeldCircle; load: Load<unknown> }) {
  const withdraw = () => goHomeAfter(circle.id, circles.remove(circle, circle.member));
  if (refusedWith(load.error, "not_approved")) {
    return (
      <Status busy title={explain(load.error)[0]} hint={t("waitHint")}>
        <TaskButton task={withdraw}>{t("withdraw")}</TaskButton>
      </Status>
    );
  }
  if (!isEnded(load.error)) return <Pending load={load} />;
  return (
    <Status title={explain(load.error)[0]}>
      {refusedWith(load.error, "bad_key") && (
        <Button onClick={() => releaseCircle(circle.id)}>{t("joinAgain")}</Button>
      )}
      <HomeButton />
    </Status>
  );
}

function Inside({ circle, ledger, table }: { circle: HeldCircle; ledger: boolean; table?: string }) {
  const load = useView(circle);
  const view = isEnded(load.error) ? undefined : load.value;
  const calledTo = view?.tables.find(({ id }) => id === table)?.id;
  useEffect(() => {
    if (!calledTo) return;
    noteTable(calledTo, circle.id);
    // Back then leads to the circle, and not straight here again.
    replaceAddress(links.circle(circle.id));
    location.assign(links.table(calledTo));
  }, [calledTo]);
  if (view)
    return ledger ? <LedgerScreen circle={circle} view={view} /> : <Circle circle={circle} view={view} />;
  return (
    <Page title={circle.name}>
      <Outside circle={circle} load={load} />
    </Page>
  );
}

interface CircleScreenProps {
  id: string;
  part?: string;
  ticket?: string;
  query?: string;
}

/** Every screen under a circle's link, by what this browser is to it. With no id, it starts one. */
export function CircleScreen({ id, part, ticket, query }: CircleScreenProps) {
  const circle = heldCircle(id);
  const table = routeOf(links.table(new URLSearchParams(query).get("table") ?? "")).subject;
  if (!id) return <NewCircle />;
  if (part === "key" && ticket) return <Claim id={id} ticket={ticket} />;
  if (circle) return <Inside key={circle.key} circle={circle} ledger={part === "ledger"} table={table} />;
  return <Join id={id} invitation={part === "ledger" ? undefined : part} />;
}
