import { useState } from "preact/hooks";
import { links } from "../../kit/links/route";
import { Button } from "../../kit/ui/Button";
import { Icon } from "../../kit/ui/Icon";
import { Page } from "../../kit/ui/Page";
import { TextInput } from "../../kit/ui/TextInput";
import { t } from "./texts";
import "./finding.css";

/** Asks a big screen for the code that lets it show a circle's table. */
export function ScreenCode({ id, wrong }: { id: string; wrong: boolean }) {
  const [typed, setTyped] = useState("");
  const code = typed.normalize("NFKC").replace(/\D/g, "");
  const show = () => code && location.replace(links.stage(id, { code }));
  return (
    <Page wide title={t("title")}>
      <div class="stage-finding">
        <Icon name="lock" />
        <p>{t("needsCode")}</p>
        <div class="join-code">
          <TextInput
            label={t("screenCode")}
            placeholder={t("screenCode")}
            inputMode="numeric"
            value={typed}
            onChange={setTyped}
            onEnter={show}
          />
          <Button onClick={show}>{t("show")}</Button>
          {wrong && !typed && <p role="alert">{t("wrongCode")}</p>}
        </div>
      </div>
    </Page>
  );
}
