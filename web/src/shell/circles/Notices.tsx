import { dateOf } from "../../kit/i18n/date";
import { circles } from "../../kit/transport/circles";
import { Icon } from "../../kit/ui/Icon";
import { TaskButton } from "../../kit/ui/TaskButton";
import type { News } from "../../kit/wire/circle.gen";
import { latestCall } from "./live";
import { MemberFace } from "./MemberFace";
import type { CircleProps } from "./props";
import { t } from "./texts";
import { wordNews } from "./words";

/** A weekly club must see a recovery at its next meeting. */
const RECOVERY_MS = 8 * 24 * 60 * 60 * 1000;
const WAITING_SHOWN = 5;

/** What every member should know, and who waits for an owner. */
export function Notices({ circle, view }: CircleProps) {
  const call = latestCall(view);
  const recoveries = view.news.filter(
    ({ kind, at }) => kind === "recovered" && Date.now() - Date.parse(at) < RECOVERY_MS,
  );
  // After an owner's recovery, a second device may be the member's only one, and the first the owner's.
  const andAfter = (recovery: News) => [
    recovery,
    ...view.news
      .filter(
        ({ kind, member, number }) =>
          recovery.by && kind === "linked" && member === recovery.member && number > recovery.number,
      )
      .slice(0, 1),
  ];
  const news = [...new Set([...(call ? [call] : []), ...recoveries.reverse().flatMap(andAfter)])];
  if (news.length === 0 && !view.waiting) return null;
  return (
    <ul class="card circle-list circle-notices">
      {view.waiting?.slice(0, WAITING_SHOWN).map(({ member, face, name }) => (
        <li key={member}>
          <MemberFace member={member} face={face} />
          <p>{t("asksToJoin", { name })}</p>
          <div class="circle-buttons">
            <TaskButton task={() => circles.remove(circle, member)}>{t("decline")}</TaskButton>
            <TaskButton variant="primary" task={() => circles.orderMember(circle, member, "approve", {})}>
              {t("approve")}
            </TaskButton>
          </div>
        </li>
      ))}
      {news.map((each) => (
        <li key={each.number} data-kind={each.kind}>
          <Icon name={each.kind === "called" ? "bell" : "key"} />
          <p>
            {wordNews(each, view.name)} <small>{dateOf(Date.parse(each.at))}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}
