import { useState } from "preact/hooks";
import { isPersonFace } from "../../kit/seats/casting";
import { circles } from "../../kit/transport/circles";
import { Button } from "../../kit/ui/Button";
import { ConfirmSheet } from "../../kit/ui/ConfirmSheet";
import { Field } from "../../kit/ui/controls";
import { Sheet } from "../../kit/ui/Sheet";
import { useTask } from "../../kit/ui/useTask";
import type { Member, View } from "../../kit/wire/circle.gen";
import { TEN_MINUTES, TicketLink } from "../door/TicketLink";
import { FaceButton } from "../faces/FaceButton";
import { t as common } from "../texts";
import { goHomeAfter, keyLink } from "./admission";
import { colourOf } from "./MemberFace";
import { NameRow } from "./NameRow";
import type { CircleSheetProps } from "./props";
import { t } from "./texts";

export function RecoverySheet({ circle, view, onClose }: CircleSheetProps) {
  return (
    <Sheet title={t("recovery")} onClose={onClose}>
      <TicketLink
        make={() => keyLink(circle, view.member, "recover")}
        hint={t("recoveryHint")}
        warning={t("recoveryWarning")}
      />
    </Sheet>
  );
}

function leaving({ members }: View, me: Member) {
  if (members.length === 1) return t("leaveLast");
  const lastOwner = members.every((each) => each === me || !each.owner);
  return lastOwner ? `${t("leaveMeans")} ${t("leaveLastOwner")}` : t("leaveMeans");
}

/** The viewer's own name, face and devices, and the way out. */
export function OwnSheet({ me, onClose, ...props }: CircleSheetProps & { me: Member }) {
  const { circle, view } = props;
  const [open, setOpen] = useState<"link" | "remake" | "recovery" | "leave">();
  const [, run] = useTask();
  const close = () => setOpen(undefined);
  return (
    <>
      <Sheet title={me.name} onClose={onClose}>
        <div class="stack">
          <section class="card circle-name">
            <Field stacked label={common("name")} badge={me.owner ? t("owner") : undefined}>
              <FaceButton
                seat={colourOf(me.member)}
                face={isPersonFace(me.face) ? me.face : undefined}
                wearers={{}}
                onChoose={async (face) => void (await circles.order(circle, "profile", { face }))}
              />
              <NameRow
                key={me.name}
                label={common("name")}
                name={me.name}
                save={(name) => circles.order(circle, "profile", { name })}
              />
            </Field>
            <Field label={t("devices")} help={t("devicesHelp", { count: view.devices })}>
              <Button icon="phone" aria-haspopup="dialog" onClick={() => setOpen("link")}>
                {t("link")}
              </Button>
            </Field>
            <Field label={t("recovery")} help={t(view.recoverable ? "recoveryHelp" : "keepAWay")}>
              <Button
                icon="key"
                aria-haspopup="dialog"
                onClick={() => setOpen(view.recoverable ? "remake" : "recovery")}
              >
                {t(view.recoverable ? "remake" : "make")}
              </Button>
            </Field>
          </section>
          <Button icon="leave" aria-haspopup="dialog" onClick={() => setOpen("leave")}>
            {t("leave")}
          </Button>
        </div>
      </Sheet>
      {open === "link" && (
        <Sheet title={t("link")} onClose={close}>
          <TicketLink
            make={() => keyLink(circle, view.member, "link")}
            hint={t("linkHint")}
            warning={t("linkWarning")}
            lasts={TEN_MINUTES}
          />
        </Sheet>
      )}
      {open === "remake" && (
        <ConfirmSheet
          title={t("remakeAsk")}
          warning={t("remakeMeans")}
          no={t("cancel")}
          yes={t("remake")}
          onConfirm={() => setOpen("recovery")}
          onClose={close}
        />
      )}
      {open === "recovery" && <RecoverySheet {...props} onClose={close} />}
      {open === "leave" && (
        <ConfirmSheet
          title={t("leaveAsk", { circle: view.name })}
          warning={leaving(view, me)}
          no={t("cancel")}
          yes={t("leave")}
          onConfirm={() => run(() => goHomeAfter(circle.id, circles.remove(circle, me.member)))}
          onClose={close}
        />
      )}
    </>
  );
}
