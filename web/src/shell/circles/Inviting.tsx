import { useRef } from "preact/hooks";
import { inWeChat } from "../../kit/device/browser";
import { loadAddress } from "../../kit/links/address";
import { invitation } from "../../kit/links/invitation";
import { links } from "../../kit/links/route";
import { LazyShareLink } from "../../kit/links/ShareLink";
import { t as share } from "../../kit/links/share-texts";
import { circles } from "../../kit/transport/circles";
import { ignoring } from "../../kit/transport/transport";
import { Button } from "../../kit/ui/Button";
import { copyField } from "../../kit/ui/copy";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import { type CircleProps, type CircleSheetProps, memberOf } from "./props";
import { t } from "./texts";
import { callLine } from "./words";
import "./circles.css";

export function InviteSheet({ circle, view, onClose }: CircleSheetProps) {
  return (
    <Sheet title={t("inviteTitle")} onClose={onClose}>
      <LazyShareLink
        route={links.circle(circle.id, view.invitation)}
        message={t("inviteMessage", { circle: view.name })}
      >
        <b>{view.name}</b>
        <small>{t(view.approval ? "inviteApproved" : "inviteOpen")}</small>
      </LazyShareLink>
    </Sheet>
  );
}

/** Calls the others, to the table `to` or else to the caller's if it has a free seat, and gives the line for a group chat. */
function Call({ circle, view, to }: CircleProps & { to?: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const load = useLoad(async () => {
    const table = view.tables.find(({ id, members, free }) =>
      to ? id === to : free > 0 && members.includes(view.member),
    );
    const address = await loadAddress();
    await circles.order(circle, "call", { table: table?.id }).catch(ignoring("called_already"));
    const link = links.circle(circle.id, view.invitation, table?.id);
    const line = callLine(memberOf(view, view.member)?.name ?? "", view.name, table?.game);
    return `${line}\n${address.base}${table ? invitation(link, table.game) : link}`;
  });
  const text = load.value;
  if (!text) return <Pending load={load} />;
  const copy = () => copyField(field.current, t("copied"), share("copyYourself"));
  return (
    <div class="share">
      <p>{t("callDone")}</p>
      <textarea
        ref={field}
        class="text-input circle-line"
        readOnly
        rows={5}
        aria-label={t("message")}
        value={text}
      />
      <div class="share-buttons">
        <Button variant="primary" onClick={copy}>
          {t("copyLine")}
        </Button>
        {"share" in navigator && !inWeChat && (
          <Button onClick={() => navigator.share({ text }).catch(() => {})}>{share("share")}</Button>
        )}
      </div>
    </div>
  );
}

export function CallSheet({ onClose, ...props }: CircleSheetProps) {
  return (
    <Sheet title={t("call")} onClose={onClose}>
      <Call {...props} />
    </Sheet>
  );
}

/** The same from a table's lobby, which has not looked at the circle. */
export function TableCallSheet({ circle, to, onClose }: Omit<CircleSheetProps, "view"> & { to: string }) {
  const load = useLoad(() => circles.view(circle));
  return (
    <Sheet title={t("call")} onClose={onClose}>
      {load.value ? <Call circle={circle} view={load.value} to={to} /> : <Pending load={load} />}
    </Sheet>
  );
}
