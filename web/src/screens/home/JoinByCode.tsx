import { useState } from "preact/hooks";
import { explain } from "../../i18n/errors";
import { transport } from "../../transport";
import { Refusal } from "../../transport/transport";
import { Button } from "../../ui/Button";
import { TextInput } from "../../ui/TextInput";
import { useTask } from "../../ui/useTask";
import { links } from "../route";
import { t } from "./texts";

/** People paste a whole invitation here too. */
async function tableOf(typed: string): Promise<string> {
  const linked = typed.match(/#\/t\/([\w-]+)/)?.[1];
  if (linked) return linked;
  // Nothing, or only dots, would ask for another path.
  if (/^[.\s]*$/.test(typed)) throw new Refusal("bad_code");
  return transport.find(typed);
}

export function JoinByCode() {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<unknown>(null);
  const [busy, run] = useTask();
  const join = () => run(() => tableOf(typed).then((id) => location.assign(links.table(id)), setError));
  const unknown = error instanceof Refusal && error.code === "no_table";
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
        {t("join")}
      </Button>
      {error !== null && <p role="alert">{unknown ? t("noCode") : explain(error)[0]}</p>}
    </div>
  );
}
