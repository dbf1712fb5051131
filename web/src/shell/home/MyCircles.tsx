import { type HeldCircle, heldCircles, releaseCircle } from "../../kit/device/circles";
import { explain } from "../../kit/i18n/errors";
import { links } from "../../kit/links/route";
import { IconButton } from "../../kit/ui/Button";
import { Icon } from "../../kit/ui/Icon";
import type { View } from "../../kit/wire/circle.gen";
import { isEnded, latestCall, liveTables, useView } from "../circles/live";
import { MemberFace } from "../circles/MemberFace";
import { t } from "./texts";
import "./my-tables.css";

const FACES_SHOWN = 4;

const othersHere = ({ members, member }: View) =>
  members.filter((each) => each.present && each.member !== member);

function summary(view: View) {
  const here = othersHere(view).length;
  const tables = liveTables(view).length;
  return [
    here ? t("othersHere", { count: here }) : t("nobodyHere"),
    ...(tables ? [t("openTables", { count: tables })] : []),
  ].join(" · ");
}

/** What most needs this member in a circle, if anything. */
function urgent(view: View) {
  const call = latestCall(view);
  if (call) return t("calling", { name: call.name ?? "" });
  return view.waiting && t("askToJoin", { count: view.waiting.length });
}

function Row({ circle }: { circle: HeldCircle }) {
  const { value, error } = useView(circle);
  const view = isEnded(error) ? undefined : value;
  const badge = view && urgent(view);
  return (
    <li class="card my-circle">
      <a href={links.circle(circle.id)}>
        <span class="my-circle-words">
          <b>{circle.name}</b>
          {badge && (
            <span class="my-table-state" data-state="yourTurn">
              {badge}
            </span>
          )}
          <small>{view ? summary(view) : error ? explain(error)[0] : ""}</small>
        </span>
        {!isEnded(error) && (
          <span class="my-circle-faces">
            {view &&
              othersHere(view)
                .slice(0, FACES_SHOWN)
                .map(({ member, face }) => <MemberFace key={member} member={member} face={face} />)}
            <Icon name="forward" />
          </span>
        )}
      </a>
      {isEnded(error) && (
        <IconButton icon="close" label={t("forgetCircle")} onClick={() => releaseCircle(circle.id)} />
      )}
    </li>
  );
}

export function MyCircles() {
  const held = heldCircles.items.value;
  if (held.length === 0) return null;
  return (
    <section class="my-tables" aria-label={t("circles")}>
      <header>
        <h2>{t("circles")}</h2>
      </header>
      <ul>
        {held.map((circle) => (
          <Row key={circle.id} circle={circle} />
        ))}
      </ul>
    </section>
  );
}
