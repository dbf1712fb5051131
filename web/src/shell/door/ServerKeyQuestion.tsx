import { useState } from "preact/hooks";
import { keyQuestion } from "../../kit/transport/server-key";
import { Button } from "../../kit/ui/Button";
import { Field } from "../../kit/ui/controls";
import { Sheet } from "../../kit/ui/Sheet";
import { TextInput } from "../../kit/ui/TextInput";
import { t } from "./texts";

function Question({ wrong, answer }: NonNullable<typeof keyQuestion.value>) {
  const [typed, setTyped] = useState("");
  const send = () => typed.trim() && answer(typed);
  const footer = (
    <Button variant="primary" disabled={!typed.trim()} onClick={send}>
      {t("keySend")}
    </Button>
  );
  return (
    <Sheet title={t("keyTitle")} footer={footer} onClose={() => answer()}>
      <div class="stack">
        <p role={wrong ? "alert" : undefined}>{t(wrong ? "keyWrong" : "keyHint")}</p>
        <section class="card">
          <Field label={t("key")}>
            <TextInput
              label={t("key")}
              autocapitalize="none"
              spellcheck={false}
              value={typed}
              onChange={setTyped}
              onEnter={send}
            />
          </Field>
        </section>
      </div>
    </Sheet>
  );
}

/** Asks for the server's key, while a new table or circle waits for it. */
export const ServerKeyQuestion = () => keyQuestion.value && <Question {...keyQuestion.value} />;
