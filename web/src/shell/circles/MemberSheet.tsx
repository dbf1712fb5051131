import { useEffect, useState } from "preact/hooks";
import { dateOf } from "../../kit/i18n/date";
import { circles } from "../../kit/transport/circles";
import { Button } from "../../kit/ui/Button";
import { ConfirmSheet } from "../../kit/ui/ConfirmSheet";
import { SwitchField } from "../../kit/ui/controls";
import { Sheet } from "../../kit/ui/Sheet";
import { useTask } from "../../kit/ui/useTask";
import type { Member } from "../../kit/wire/circle.gen";
import { TicketLink } from "../door/TicketLink";
import { keyLink } from "./admission";
import { MemberFace } from "./MemberFace";
import { OwnSheet } from "./OwnSheet";
import { type CircleProps, type CircleSheetProps, isOwner, memberOf } from "./props";
import { t } from "./texts";
import { whereIs } from "./words";

/** What an owner can do about another member. */
function OwnersPart({
  circle,
  view,
  other: { member, name, owner = false },
}: CircleProps & { other: Member }) {
  const [open, setOpen] = useState<"recover" | "handOn" | "remove">();
  const [newLink, setNewLink] = useState(!view.approval);
  const [, run] = useTask();
  const close = () => setOpen(undefined);
  const setOwner = (whom: string, on: boolean) => circles.orderMember(circle, whom, "owner", { on });
  const handOn = async () => {
    await setOwner(member, true);
    await setOwner(view.member, false);
  };
  const remove = async () => {
    // The link changes once they are out, so that they never see the new one.
    await circles.remove(circle, member);
    if (newLink) await circles.order(circle, "settings", { new_link: true });
  };
  const recover = () => keyLink(circle, member, "recover");
  const button = (what: NonNullable<typeof open>, icon: "phone" | "send" | "close", label: string) => (
    <Button icon={icon} aria-haspopup="dialog" onClick={() => setOpen(what)}>
      {label}
    </Button>
  );
  return (
    <>
      <section class="card">
        <SwitchField
          label={t("owner")}
          help={t("ownerHelp")}
          value={owner}
          onChange={(on) => run(() => setOwner(member, on))}
        />
      </section>
      {button("recover", "phone", t("letBackIn"))}
      {button("handOn", "send", t("handOn"))}
      {button("remove", "close", t("remove"))}
      {open === "recover" && (
        <Sheet title={t("letBackIn")} onClose={close}>
          <TicketLink make={recover} hint={t("letBackInHint", { name })} warning={t("letBackInWarning")} />
        </Sheet>
      )}
      {open === "handOn" && (
        <ConfirmSheet
          title={t("handOnAsk", { name })}
          warning={t("handOnMeans")}
          no={t("cancel")}
          yes={t("handOn")}
          onConfirm={() => run(handOn)}
          onClose={close}
        />
      )}
      {open === "remove" && (
        <ConfirmSheet
          title={t("removeAsk", { name })}
          warning={t("removeMeans")}
          no={t("cancel")}
          yes={t("remove")}
          onConfirm={() => run(remove)}
          onClose={close}
        >
          <section class="card">
            <SwitchField
              label={t("alsoNewLink")}
              help={t("alsoNewLinkHelp")}
              value={newLink}
              onChange={setNewLink}
            />
          </section>
        </ConfirmSheet>
      )}
    </>
  );
}

/** One member, and what the viewer may do about them. It closes if they go. */
export function MemberSheet({ id, onClose, ...props }: CircleSheetProps & { id: string }) {
  const shown = memberOf(props.view, id);
  useEffect(() => void (shown || onClose()), [shown]);
  if (!shown) return null;
  if (id === props.view.member) return <OwnSheet {...props} me={shown} onClose={onClose} />;
  return (
    <Sheet title={shown.name} onClose={onClose}>
      <div class="stack">
        <div class="circle-portrait">
          <MemberFace {...shown} />
          <p>
            {whereIs(shown, props.view)} {shown.owner && <span class="field-badge">{t("owner")}</span>}
            {shown.recovered_at && (
              <small>{t("recoveredAt", { date: dateOf(Date.parse(shown.recovered_at)) })}</small>
            )}
          </p>
        </div>
        {isOwner(props.view) && <OwnersPart {...props} other={shown} />}
      </div>
    </Sheet>
  );
}
