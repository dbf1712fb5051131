import { useState } from "preact/hooks";
import { Button, IconButton } from "../../kit/ui/Button";
import { Page } from "../../kit/ui/Page";
import { CallSheet, InviteSheet } from "./Inviting";
import { LatestEvening } from "./ledger/LatestEvening";
import { MemberFace } from "./MemberFace";
import { MemberSheet } from "./MemberSheet";
import { MembersSheet, nearestFirst } from "./MembersSheet";
import { Notices } from "./Notices";
import { RecoverySheet } from "./OwnSheet";
import type { CircleProps } from "./props";
import { SettingsSheet } from "./SettingsSheet";
import { Tables } from "./Tables";
import { t } from "./texts";
import { whereIs } from "./words";

const FACES_SHOWN = 8;

const SHEETS = {
  call: CallSheet,
  invite: InviteSheet,
  members: MembersSheet,
  recovery: RecoverySheet,
  settings: SettingsSheet,
};

/** A circle's own screen: who is here, its tables, and its latest evening. */
export function Circle(props: CircleProps) {
  const { view } = props;
  const [sheet, setSheet] = useState<keyof typeof SHEETS>();
  const [member, setMember] = useState<string>();
  const Open = sheet && SHEETS[sheet];
  const alone = view.members.length === 1;
  const here = view.members.filter(({ present, member }) => present || member === view.member).length;
  const settings = (
    <IconButton
      icon="sliders"
      label={t("settings")}
      aria-haspopup="dialog"
      onClick={() => setSheet("settings")}
    />
  );
  return (
    <Page wide title={view.name} action={settings}>
      <div class="circle">
        <div class="stack">
          <Notices {...props} />
          <section class="felt circle-people" aria-label={t("members")}>
            <header>
              <h2>{t("hereCount", { here, all: view.members.length })}</h2>
              {view.members.length > FACES_SHOWN && (
                <Button variant="quiet" aria-haspopup="dialog" onClick={() => setSheet("members")}>
                  {t("allMembers")}
                </Button>
              )}
            </header>
            <ul>
              {nearestFirst(view)
                .slice(0, FACES_SHOWN)
                .map((each) => (
                  <li key={each.member}>
                    <button
                      type="button"
                      data-present={each.present}
                      aria-haspopup="dialog"
                      onClick={() => setMember(each.member)}
                    >
                      <MemberFace {...each} />
                      <bdi>{each.name}</bdi>
                      <small>{whereIs(each, view)}</small>
                    </button>
                  </li>
                ))}
            </ul>
            <div class="circle-buttons">
              {!alone && (
                <Button icon="bell" aria-haspopup="dialog" onClick={() => setSheet("call")}>
                  {t("call")}
                </Button>
              )}
              <Button
                variant={alone ? "primary" : "secondary"}
                icon="invite"
                aria-haspopup="dialog"
                onClick={() => setSheet("invite")}
              >
                {t("invite")}
              </Button>
            </div>
          </section>
        </div>
        <div class="stack">
          <Tables {...props} />
          <LatestEvening {...props} />
          {!view.recoverable && (
            <aside class="circle-note">
              <p>{t("keepAWay")}</p>
              <Button variant="quiet" icon="key" aria-haspopup="dialog" onClick={() => setSheet("recovery")}>
                {t("makeRecovery")}
              </Button>
            </aside>
          )}
        </div>
      </div>
      {Open && <Open {...props} onClose={() => setSheet(undefined)} />}
      {member && <MemberSheet {...props} id={member} onClose={() => setMember(undefined)} />}
    </Page>
  );
}
