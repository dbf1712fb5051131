import { useLayoutEffect } from "preact/hooks";
import { LANGUAGES, language, setLanguage } from "../../kit/i18n";
import { links, wordIn } from "../../kit/links/route";
import { Icon } from "../../kit/ui/Icon";
import { Page } from "../../kit/ui/Page";
import { JoinByCode } from "../home/JoinByCode";
import { LanguageChoice } from "../Preferences";
import { Stage } from "./Stage";
import { t } from "./texts";
import "./finding.css";

/** A table's stage, or with no table the question of which. A link brings the language of whoever made it. */
export function StageScreen({ id, query }: { id: string; query?: string }) {
  useLayoutEffect(() => {
    const linked = wordIn(new URLSearchParams(query).get("lang") ?? "");
    const wanted = LANGUAGES.find((each) => each === linked);
    if (wanted && wanted !== language.peek()) setLanguage(wanted);
  }, []);
  if (id) return <Stage id={id} code={new URLSearchParams(query).get("code")?.match(/^\d+/)?.[0]} />;
  return (
    <Page wide title={t("title")}>
      <div class="stage-finding">
        <Icon name="screen" />
        <p>{t("typeCode")}</p>
        <JoinByCode linkTo={links.stage} label={t("show")} />
        <LanguageChoice />
      </div>
    </Page>
  );
}
