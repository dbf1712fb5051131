import { useState } from "preact/hooks";
import { likeness } from "../../kit/i18n/names";
import { Sheet } from "../../kit/ui/Sheet";
import { TextInput } from "../../kit/ui/TextInput";
import type { Member, View } from "../../kit/wire/circle.gen";
import { MemberFace } from "./MemberFace";
import { MemberSheet } from "./MemberSheet";
import type { CircleSheetProps } from "./props";
import { t } from "./texts";
import { whereIs } from "./words";

/** The viewer, then those who are here, then the rest, each in the order of joining. */
export function nearestFirst({ members, member: viewer }: View): Member[] {
  const nearness = ({ member, present }: Member) => (member === viewer ? 2 : Number(present));
  return members
    .map((each) => ({ ...each, present: nearness(each) > 0 }))
    .sort((a, b) => nearness(b) - nearness(a));
}

/** Everyone in a circle that is too large for its screen. */
export function MembersSheet({ onClose, ...props }: CircleSheetProps) {
  const [sought, setSought] = useState("");
  const [open, setOpen] = useState<string>();
  const found = nearestFirst(props.view).filter(({ name }) => likeness(name).includes(likeness(sought)));
  return (
    <>
      <Sheet title={t("members")} class="circle-members" onClose={onClose}>
        <div class="stack">
          <TextInput
            type="search"
            label={t("find")}
            placeholder={t("find")}
            value={sought}
            onChange={setSought}
          />
          <ul class="card circle-list">
            {found.map((each) => (
              <li key={each.member}>
                <button type="button" aria-haspopup="dialog" onClick={() => setOpen(each.member)}>
                  <MemberFace {...each} />
                  <bdi>{each.name}</bdi>
                  {each.owner && <span class="field-badge">{t("owner")}</span>}
                  <small>{whereIs(each, props.view)}</small>
                </button>
              </li>
            ))}
          </ul>
        </div>
      </Sheet>
      {open && <MemberSheet {...props} id={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
