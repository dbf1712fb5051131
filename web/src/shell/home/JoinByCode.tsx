import { useState } from "preact/hooks";
import { useDraft } from "../../kit/device/drafts";
import { isString } from "../../kit/device/storage";
import { explain } from "../../kit/i18n/errors";
import { links, routeOf } from "../../kit/links/route";
import { transport } from "../../kit/transport";
import { Refusal, refusedWith } from "../../kit/transport/transport";
import { Button } from "../../kit/ui/Button";
import { TextInput } from "../../kit/ui/TextInput";
import { useTask } from "../../kit/ui/useTask";
import { t } from "./texts";

/** People paste a whole invitation here too, or any other link of Parlor's. */
async function linkFor(typed: string, linkTo: (id: string) => string): Promise<string> {
  const linked = typed.match(/(?:#|%23)((?:\/|%2f)\S+)/i)?.[1];
  if (linked) {
    const { screen, subject, ticket } = routeOf(linked);
    return screen === "t" && !ticket ? linkTo(subject) : `#${linked}`;
  }
  // Nothing, or only dots, would ask for another path.
  if (/^[.\s]*$/.test(typed)) throw new Refusal("bad_code");
  return linkTo(await transport.find(typed));
}

/** Finds a table by its code, and opens `linkTo` it. */
export function JoinByCode({ linkTo = links.table, label = t("join") }) {
  const [typed, setTyped] = useDraft("code", "", isString);
  const [error, setError] = useState<unknown>(null);
  const [busy, run] = useTask();
  const join = () => run(() => linkFor(typed, linkTo).then((link) => location.assign(link), setError));
  const unknown = refusedWith(error, "no_table");
  return (
    <div class="join-code">
      <TextInput
        label={t("code")}
        placeholder={t("haveCode")}
        autocapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
        aria-invalid={error !== null}
        value={typed}
        onChange={(next) => {
          setTyped(next);
          setError(null);
        }}
        onEnter={join}
      />
      <Button aria-busy={busy} onClick={join}>
        {label}
      </Button>
      {error !== null && <p role="alert">{unknown ? t("noCode") : explain(error)[0]}</p>}
    </div>
  );
}
