import type { ComponentChildren } from "preact";
import { useDraft } from "../../kit/device/drafts";
import { playerName } from "../../kit/device/settings";
import { isString } from "../../kit/device/storage";
import { appName } from "../../kit/i18n/app-name";
import { explain } from "../../kit/i18n/errors";
import { tidyName } from "../../kit/i18n/names";
import { HomeButton } from "../../kit/links/HomeButton";
import { links } from "../../kit/links/route";
import { PERSON_FACES } from "../../kit/seats/casting";
import { Face } from "../../kit/seats/Face";
import { playerFace } from "../../kit/seats/sit";
import { circles } from "../../kit/transport/circles";
import { refusedWith } from "../../kit/transport/transport";
import { Button } from "../../kit/ui/Button";
import { Field } from "../../kit/ui/controls";
import { Page } from "../../kit/ui/Page";
import { Pending, Status } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import { useTask } from "../../kit/ui/useTask";
import { WishedFace } from "../faces/OwnFace";
import { NameInput, rememberName } from "../NameField";
import { t as common } from "../texts";
import { enter, unansweredNonce } from "./admission";
import { t } from "./texts";
import { deviceZone } from "./zones";

interface FormProps {
  heading?: string;
  words: string;
  action: string;
  /** Whether the fields in `children` are filled in. */
  ready?: boolean;
  send(name: string): Promise<unknown>;
  children?: ComponentChildren;
}

/** A welcome, the person's name and face, and the button that lets them in. */
function Form({ heading, words, action, ready = true, send, children }: FormProps) {
  const [busy, run] = useTask();
  const name = tidyName(playerName.value);
  const go = () => ready && name && run(() => send(name));
  return (
    <>
      <section class="felt circle-welcome">
        <div aria-hidden="true">
          {[3, 4, 2, 10, 11].map((animal, seat) => (
            <Face key={animal} seat={seat} animal={PERSON_FACES[animal]} mood="glad" />
          ))}
        </div>
        {heading && <h2>{heading}</h2>}
        <p>{words}</p>
      </section>
      <section class="card">
        {children}
        <Field label={common("name")}>
          <WishedFace />
          <NameInput value={playerName.value} onChange={rememberName} onEnter={go} />
        </Field>
      </section>
      <Button variant="primary" large disabled={!ready || !name} aria-busy={busy} onClick={go}>
        {action}
      </Button>
    </>
  );
}

export function NewCircle() {
  const [name, setName] = useDraft("circle-name", "", isString);
  const found = async (owner: string) => {
    const founding = { name, owner, face: playerFace.peek(), zone: deviceZone() };
    location.replace(
      links.circle(await enter(`new/${name}`, (nonce) => circles.found({ ...founding, nonce }))),
    );
  };
  return (
    <Page title={t("newTitle")}>
      <div class="stack circle-form">
        <Form words={t("pitch")} action={t("found")} ready={tidyName(name) !== ""} send={found}>
          <Field label={t("circleName")}>
            <NameInput
              label={t("circleName")}
              placeholder={t("namePlaceholder")}
              value={name}
              onChange={setName}
            />
          </Field>
        </Form>
      </div>
    </Page>
  );
}

export function Join({ id, invitation }: { id: string; invitation?: string }) {
  const join = (name: string) =>
    enter(id, (nonce) => circles.join(id, { name, face: playerFace.peek(), invitation, nonce }));
  const load = useLoad(async () => {
    // A join whose reply was lost may have made a member, and only that nonce can say so.
    const peek = (nonce?: string) => circles.join(id, { name: "", invitation, peek: true, nonce });
    const seen = await peek(unansweredNonce(id)).catch(() => peek());
    if (seen.key) await enter(id, async () => seen);
    return seen;
  });
  const { circle, waiting } = load.value ?? {};
  return (
    <Page title={circle ?? appName()}>
      {refusedWith(load.error, "no_circle", "bad_invitation") ? (
        <Status title={explain(load.error)[0]}>
          <HomeButton />
        </Status>
      ) : circle ? (
        <div class="stack circle-form">
          <Form
            heading={t("invitedTo", { circle })}
            words={t("joinHint")}
            action={t(waiting ? "askToJoin" : "join")}
            send={join}
          />
          <p class="circle-note">{t("alreadyMember")}</p>
        </div>
      ) : (
        <Pending load={load} />
      )}
    </Page>
  );
}
